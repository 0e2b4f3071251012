"""The dialogs that add and change subentries."""
