"""What the rules say, as functions that change nothing.

Systems, legality, odds, AI, screens and the campaign all ask these, so none of them restates a rule.
"""
