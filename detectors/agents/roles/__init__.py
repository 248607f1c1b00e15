"""What an agent makes of roles: what each wants, what results and claims show, and what to tell."""
