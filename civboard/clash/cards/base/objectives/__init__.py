"""The objectives. One that can be counted says how far off it is."""
