"""Periodic background jobs, and the leases that assign them to one worker."""
