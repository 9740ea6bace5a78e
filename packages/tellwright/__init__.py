"""Tellwright: a role-playing engine in which the rules decide and the narrator only tells."""

__version__ = "0.1.0"
