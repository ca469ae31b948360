"""What take_pictures.py takes. Each function in a module's TAKES is given a scratch folder."""
