"""The judge and the simulated table with which agents are evaluated."""
