"""Roles from language: the three models of "Putting the Con in Context" (Ibraheem, Zhou and DeNero, 2022)."""
