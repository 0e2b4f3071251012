"""LOCI's part in Assist: its sentences, who is speaking, and the speech pipeline."""
