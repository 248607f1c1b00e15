"""Who claims which role and which results, by command or in free text."""
