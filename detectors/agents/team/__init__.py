"""A team's talk at night: tonight's victim, and who does what tomorrow."""
