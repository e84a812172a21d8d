from datetime import date

from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.ordering.orders import Fulfillment

DELIVERY = Fulfillment(True, "Noor", "+44 20 7946 0123", "14 Orchard Road")
TODAY = date(2027, 3, 5)
CERTIFIED = HalalEvidence(HalalStatus.CERTIFIED, expires=TODAY)
TOMORROW = date(2027, 3, 6)
