"""One typed record and one version constant for each stored document. Imports no other layer."""
