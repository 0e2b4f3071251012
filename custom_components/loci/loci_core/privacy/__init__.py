"""Who may read, write and erase what, and what is never stored or said."""
