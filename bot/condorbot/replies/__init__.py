"""Renderings of one Answer."""
