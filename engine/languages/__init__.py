"""All that FrameLink knows about particular languages."""
