"""Issues and verifies signed visitor identities, so that a client cannot forge one."""

from dataclasses import dataclass
from secrets import token_hex

from itsdangerous import BadSignature, Signer


@dataclass(frozen=True)
class Identity:
    customer_id: str
    session_id: str  # The signed form, which the browser keeps. It is never stored or logged.


class IdentitySigner:
    def __init__(self, key: str) -> None:
        self._signer = Signer(key, key_derivation="hmac", digest_method="sha256")

    def issue_identity(self) -> Identity:
        name = token_hex(12)
        return Identity(f"web:{name}", self._signer.sign(name).decode())

    def verify_session_id(self, session_id: object) -> Identity | None:
        if not isinstance(session_id, str) or not session_id.isascii():
            return None
        try:
            return Identity(f"web:{self._signer.unsign(session_id).decode()}", session_id)
        except BadSignature:
            return None
