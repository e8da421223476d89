"""One module for each group of commands. Each handler imports its own libraries when it runs."""
