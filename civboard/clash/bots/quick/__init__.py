"""The quick policy, which plays every seat in a rollout and ranks the search's candidates.

It tries nothing out. It rates what it could do in victory points, and does the best of that.
"""
