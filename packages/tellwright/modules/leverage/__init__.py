"""Influence, favours, secrets and heat: how the player earns them, and what they buy."""

from tellwright.modules.leverage import dealings, earning, menace, petitions, requests, sabotage
from tellwright.modules.leverage.module import leverage

__all__ = ["dealings", "earning", "leverage", "menace", "petitions", "requests", "sabotage"]
