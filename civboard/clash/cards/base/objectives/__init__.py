"""The objectives. A test that counts something returns a `Progress`, for the screens to show."""
