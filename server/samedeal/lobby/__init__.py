"""Making, finding, hosting, joining and watching rooms."""
