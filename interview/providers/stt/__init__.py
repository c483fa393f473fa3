"""Speech to text: one module a vendor."""
