"""A pasted thread of posts, read as its referee would read it. `reading.read_thread` is the way in."""
