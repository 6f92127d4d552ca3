bulletin-marked = ! { $who }: { $what } lands here in round { $round }
bulletin-cut = -------- 8< -------- message { $n } of { $of } --------
bulletin-no-part = The last message of this text is number { $n }.
bulletin-message = Message { $n } of { $of }
bulletin-too-long = It is too long for one message
bulletin-picture = The map as a picture
bulletin-written = Written to { $path }
bulletin-not-png = Give the picture a name that ends in .png.
