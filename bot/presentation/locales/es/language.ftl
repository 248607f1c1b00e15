### This language, in itself.

language_name = Español
