"""What every subject uses: requests, limits, timers, the calendar and child processes."""
