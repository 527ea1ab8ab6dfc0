"""Thin ends that fetch text and deliver a reply."""
