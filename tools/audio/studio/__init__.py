"""Synthesis, mixing and measuring for Starwake's sounds and music."""
