"""The parts that pages and forms are made of: dialogs, lists, fields and the key bar."""
