"""What is stored for each pendant: its frames' numbers, its orders and its voice."""
