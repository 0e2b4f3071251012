"""Who is calling, which spaces they may use, and what happens when a protection is lost."""
