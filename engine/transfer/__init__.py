"""Feature representation projection (Kozhevnikov and Titov 2014) and its baselines."""
