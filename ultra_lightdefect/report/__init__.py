"""Tables, plots and HTML. Renders results, and computes none. No torch."""
