"""Names for masked seats and agents: short, easy to type, and none of them an everyday word."""

ALIASES = (  # noqa: SIM905
    "Abel Bianca Carlos Dalia Edgar Farah Gustav Hana Igor Jolene Kofi Leila Marco Nadia Oscar Priya "
    "Quentin Rosa Stefan Tamsin Ulric Vera Wendel Ximena Yusuf Zelda Anouk Boris Cleo Dmitri Elsa Felix "
    "Greta Hugo Imani Jasper Kira Lorenzo Mabel Nestor"
).split()
