"""Commands that span several steps or model formats."""
