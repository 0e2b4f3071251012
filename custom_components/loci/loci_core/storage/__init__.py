"""The store's file: opening, migrations, recovery, clock correction and the shared tables."""
