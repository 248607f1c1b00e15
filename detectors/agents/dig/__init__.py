"""DIG (Azaria, Richardson and Kraus, 2015): a Suspector, an Accuser, a Responder and an Output Selector."""
