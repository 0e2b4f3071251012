"""`loci pendant`: setting a pendant up over USB."""
