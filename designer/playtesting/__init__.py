"""Any game's seeds, workers, statistics, comparing, tuning and report."""
