"""What makes the example projects' sounds and music; tools/make_sounds.py runs it.

The toolkit is `synth`, `instruments`, `score` and `files`. Every other module is named after a
project, and has `effects()` and `music()`, which give its sounds by name.
"""
