"""How many calls for help are recognised, and how many other sentences are taken for one."""
