"""Series: a group with one lasting link, which plays round after round."""
