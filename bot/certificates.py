"""The cure for a failed check of a server's certificate, which looks like a fault of the network."""

import ssl

ADVICE = (
    "Python could not verify the server's certificate. With python.org's Python on macOS, run Install"
    " Certificates.command in /Applications/Python 3.x. Elsewhere check the clock, install the system's"
    " ca-certificates, or set SSL_CERT_FILE to a file that holds your proxy's certificate"
)


def certificate_advice(error: BaseException | None) -> str | None:
    """What to do, if a certificate is at the bottom of `error`."""
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return ADVICE if error else None
