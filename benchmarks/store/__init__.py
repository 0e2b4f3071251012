"""LOCI-DB beside its peers and the bare limit. docs/design/store.md has the method."""
