origin: HTCondor 25.14, src/python-bindings/classad2/classad.cpp
truth: 'The text is not a ClassAd in the form expected.'
category: [submit-error, user-action, job-error]
mentions: ['syntax|ParserType|format|not (a )?valid ClassAd|parseAds']
