"""The state of one customer's dialogue. It is stored as JSON, so field names never change."""

from msgspec import Struct, field, structs

from restaurant.dialogue.amendments import Amendment, AmendmentQuestion
from restaurant.dialogue.cart import CartQuestion, CartState, ClarifyDrafts
from restaurant.dialogue.checkout import CheckoutQuestion, CheckoutState, Seating
from restaurant.dialogue.diet import DietQuestionType, DietState
from restaurant.dialogue.drafts import LineDraft
from restaurant.dialogue.groups import GroupState, OfferGroupPlan
from restaurant.dialogue.menu import BrowsingState
from restaurant.dialogue.needs import NeedsQuestion
from restaurant.dialogue.places import PlaceQuestion, PlaceSearchState
from restaurant.dialogue.questions import Question
from restaurant.dialogue.recommendations import RecommendationQuestion, RecommendationState
from restaurant.dialogue.references import References
from restaurant.dialogue.restaurants import ConfirmSwitch, DeferredCommands
from restaurant.dialogue.support import SupportQuestion
from restaurant.ordering.cart import MAX_LINES
from restaurant.text.locale import DEFAULT_LANGUAGE

type AnyQuestion = (
    AmendmentQuestion
    | CartQuestion
    | CheckoutQuestion
    | ConfirmSwitch
    | DietQuestionType
    | NeedsQuestion
    | OfferGroupPlan
    | PlaceQuestion
    | RecommendationQuestion
    | SupportQuestion
)


class DialogueState(Struct, omit_defaults=True):
    questions: list[AnyQuestion] = []  # A stack. The last one is open.
    references: References = field(default_factory=References)
    browsing: BrowsingState = field(default_factory=BrowsingState)
    cart: CartState = field(default_factory=CartState)
    checkout: CheckoutState = field(default_factory=CheckoutState)
    diet: DietState = field(default_factory=DietState)
    recommendation: RecommendationState = field(default_factory=RecommendationState)
    group: GroupState = field(default_factory=GroupState)
    place_search: PlaceSearchState = field(default_factory=PlaceSearchState)
    deferred: DeferredCommands | None = None
    seating: Seating | None = None
    amendment: Amendment | None = None
    language: str = DEFAULT_LANGUAGE
    is_language_confirmed: bool = False  # By the customer's own words, and not only by a default.

    @property
    def current_checkout(self) -> CheckoutState:
        """The state that checkout details apply to."""
        return self.amendment.checkout if self.amendment else self.checkout

    @property
    def open_question(self) -> AnyQuestion | None:
        return self.questions[-1] if self.questions else None

    def push_question(self, question: AnyQuestion) -> None:
        """Replaces any question of the same type, and any that does not survive interruption."""
        self.drop_interruptible_questions()
        self.remove_question(type(question))
        self.questions.append(question)

    def find_question[Q: Question](self, question_type: type[Q]) -> Q | None:
        return next((q for q in self.questions if isinstance(q, question_type)), None)

    def remove_question(self, question_type: type[Question]) -> None:
        self.questions = [q for q in self.questions if not isinstance(q, question_type)]

    def drop_interruptible_questions(self) -> None:
        self.questions = [question for question in self.questions if question.survives_interruption]

    def set_pending_drafts(self, drafts: tuple[LineDraft, ...]) -> None:
        """The count of reminders is kept while the first of `drafts` stays the same."""
        question = self.find_question(ClarifyDrafts)
        if not (question and question.drafts[:1] == drafts[:1]):
            question = ClarifyDrafts(drafts)
        self.remove_question(ClarifyDrafts)
        if drafts:
            self.push_question(structs.replace(question, drafts=drafts[:MAX_LINES]))

    def create_next_session(self) -> DialogueState:
        """Returns what outlasts a session timeout: the parts of the order that is being made."""
        state = DialogueState(
            self.questions,
            checkout=structs.replace(self.checkout, is_active=False),
            group=self.group,
            seating=self.seating,
            amendment=self.amendment,
            language=self.language,
            is_language_confirmed=self.is_language_confirmed,
        )
        state.drop_interruptible_questions()
        return state
