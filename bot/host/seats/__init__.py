"""Who sits where: joining, leaving, substitutes, agents, and where a person's lines go."""
