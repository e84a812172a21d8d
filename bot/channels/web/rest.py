"""Rasa's REST protocol, for callers that hold the API token."""

from hmac import compare_digest

import msgspec
from anyio import to_thread
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bot.channels.web.field_types import Coordinates, Identifier
from restaurant.messages import Bot, IncomingMessage
from restaurant.ordering.geography import Location
from restaurant.service.application import Application
from restaurant.service.payments.unpaid_orders import wait_for_link


class _RestMessage(msgspec.Struct):
    sender: Identifier | int
    message: str = ""
    id: Identifier | int | None = None
    location: Coordinates | None = None
    restaurant: Identifier | int | None = None

    def to_incoming_message(self) -> IncomingMessage:
        return IncomingMessage(
            f"rest:{self.sender}",
            self.message,
            id=None if self.id is None else str(self.id),
            location=self.location and Location(*self.location),
            restaurant=None if self.restaurant is None else str(self.restaurant),
            trusted=True,
        )


_decode_message = msgspec.json.Decoder(_RestMessage).decode


def create_rest_route(application: Application, bot: Bot, api_token: str) -> Route:
    expected_token = api_token.encode()

    async def handle_request(request: Request) -> Response:
        if not expected_token:
            return _create_json_response(
                {"error": "The REST channel is off. Set SUFRA_API_TOKEN."}, 404
            )
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not compare_digest(
            token.encode("latin-1"), expected_token
        ):
            response = _create_json_response(
                {"error": "Send the API token as a bearer token."}, 401
            )
            response.headers["WWW-Authenticate"] = "Bearer"
            return response
        try:
            message = _decode_message(await request.body())
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            return _create_json_response({"error": f"The request cannot be read. {error}"}, 400)
        result = await bot.handle_message(message.to_incoming_message())
        if number := result.unpaid_order:
            result.replies += await to_thread.run_sync(wait_for_link, application, number)
        recipient = {"recipient_id": message.sender}
        return _create_json_response(
            [recipient | reply.to_rasa_message() for reply in result.replies]
        )

    return Route("/webhooks/rest/webhook", handle_request, methods=["POST"])


def _create_json_response(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")
