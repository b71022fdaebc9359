"""Files with a row or a record for each link."""
