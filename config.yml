recipe: default.v1
assistant_id: sufra
language: en

pipeline:
  - name: bot.engine.components.masker.MenuMasker
  - name: bot.engine.components.classifier.CascadeClassifier
  - name: rasa.nlu.classifiers.fallback_classifier.FallbackClassifier
    threshold: 0.25
    ambiguity_threshold: 0
  - name: bot.engine.components.answer_detector.AnswerDetector
  - name: bot.engine.components.command_generator.CommandGenerator

policies:
  - name: rasa.core.policies.rule_policy.RulePolicy
    core_fallback_action_name: action_decline
