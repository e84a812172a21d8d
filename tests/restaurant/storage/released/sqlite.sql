BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	restaurant_id INTEGER, 
	password_hash TEXT, 
	CONSTRAINT fk_accounts_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id), 
	CONSTRAINT uq_accounts_name UNIQUE (name)
);
INSERT INTO "accounts" VALUES(1,'owner',NULL,'$argon2id$v=19$m=65536,t=3,p=4$lKOqc8VQqA8BkMj32Uy8CA$R7WZ0IzN0JJy7Gr18mF2fGfjM26npPugVoN8pMQUBNw');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE areas (
	name TEXT NOT NULL, 
	latitude FLOAT NOT NULL, 
	longitude FLOAT NOT NULL, 
	CONSTRAINT pk_areas PRIMARY KEY (name)
);
INSERT INTO "areas" VALUES('orchard end',51.53,-0.1);
CREATE TABLE bot_names (
	channel TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_bot_names PRIMARY KEY (channel)
);
INSERT INTO "bot_names" VALUES('telegram','sufra_test_bot');
CREATE TABLE chases (
	order_number INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_chases PRIMARY KEY (order_number), 
	CONSTRAINT fk_chases_order_number FOREIGN KEY(order_number) REFERENCES orders (number)
);
INSERT INTO "chases" VALUES(3,'2027-03-05 19:00:00.000000');
CREATE TABLE choices (
	restaurant_id INTEGER NOT NULL, 
	order_key TEXT NOT NULL, 
	dish_id TEXT NOT NULL, 
	customer_id TEXT NOT NULL, 
	meal TEXT NOT NULL, 
	day INTEGER NOT NULL, 
	CONSTRAINT pk_choices PRIMARY KEY (restaurant_id, order_key, dish_id), 
	CONSTRAINT fk_choices_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id)
);
INSERT INTO "choices" VALUES(1,'1','kofta_wrap','test:noor','dinner',740044);
INSERT INTO "choices" VALUES(1,'2','kunafa','web:guest','dinner',740044);
CREATE TABLE console_links (
	digest TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_console_links PRIMARY KEY (digest)
);
INSERT INTO "console_links" VALUES('link-digest','setup','2027-03-05 20:00:00.000000');
CREATE TABLE customers (
	id TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	contact TEXT NOT NULL, 
	needs TEXT NOT NULL, 
	cart TEXT NOT NULL, 
	conversation TEXT NOT NULL, 
	CONSTRAINT pk_customers PRIMARY KEY (id)
);
INSERT INTO "customers" VALUES('test:noor','2027-03-04 19:00:00.000000','{"name":"Noor","phone":"+44 7700 900123","address":"","location":null}','{"allergies":["sesame"],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":null,"strictness":"standard","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}','{"restaurant_id":1,"lines":[{"dish_id":"rice_pudding","quantity":1,"choices":[],"note":""}],"version":4}','{"awaiting":"confirmation","shown":[],"focus":"rice_pudding","notes":{"Edited":{"version":4,"earlier":[[]],"last":{"dish_id":"rice_pudding","quantity":1,"choices":[],"note":""}},"CheckingOut":{},"Preferences":{"delivered":false,"wanted_at":null,"payment":null,"note":""},"Summary":{"cart_version":4,"fingerprint":"08b1e55bc4fbf20de4db51d0","shown_at":"2027-03-04T19:00:00Z"}}}');
INSERT INTO "customers" VALUES('web:guest','2027-03-04 19:00:00.000000','{"name":"Noor","phone":"+44 7700 900123","address":"","location":null}','{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":null,"strictness":"standard","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}','{"restaurant_id":1,"lines":[],"version":3}','{"awaiting":"remark_for_staff","shown":["kunafa","rice_pudding"],"focus":"kunafa","notes":{"Suggesting":{"restaurant_id":1,"wishes":{"aim":"","wanted":{"tastes":[],"courses":["dessert"],"categories":[],"dishes":[],"foods":[]},"unwanted":{"tastes":[],"courses":[],"categories":[],"dishes":[],"foods":[]},"like":{"tastes":[],"courses":[],"categories":[],"dishes":[],"foods":[]},"pairing":false,"goes_with":{"tastes":[],"courses":[],"categories":[],"dishes":[],"foods":[]},"spicy":null,"nutrients":[],"meal":null,"diets":[],"budget":null,"cheap":false,"people":1,"children":false,"more":false,"cheaper":false,"afresh":true,"lasting":false},"seen":["kunafa","rice_pudding"]},"Edited":{"version":2,"earlier":[[]],"last":{"dish_id":"kunafa","quantity":1,"choices":[],"note":""}}}}');
INSERT INTO "customers" VALUES('test:profile0','2027-03-05 19:00:00.000000','{"name":"","phone":"","address":"","location":null}','{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Hanafi","strictness":"strict","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}','{"restaurant_id":null,"lines":[],"version":0}','{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO "customers" VALUES('test:profile1','2027-03-05 19:00:00.000000','{"name":"","phone":"","address":"","location":null}','{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Maliki","strictness":"standard","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}','{"restaurant_id":null,"lines":[],"version":0}','{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO "customers" VALUES('test:profile2','2027-03-05 19:00:00.000000','{"name":"","phone":"","address":"","location":null}','{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Shafi''i","strictness":"lenient","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}','{"restaurant_id":null,"lines":[],"version":0}','{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO "customers" VALUES('test:profile3','2027-03-05 19:00:00.000000','{"name":"","phone":"","address":"","location":null}','{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Hanbali","strictness":"strict","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}','{"restaurant_id":null,"lines":[],"version":0}','{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO "customers" VALUES('test:profile4','2027-03-05 19:00:00.000000','{"name":"","phone":"","address":"","location":null}','{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Ja''fari","strictness":"standard","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}','{"restaurant_id":null,"lines":[],"version":0}','{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO "customers" VALUES('web:sari','2027-03-05 19:00:00.000000','{"name":"Sari","phone":"+62 812 3456 7890","address":"Jalan Kebon Sirih 12","location":[-6.2,106.8]}','{"allergies":["mustard","soya","sesame","gluten","sulphites","celery","crustaceans","molluscs","peanuts","fish","tree_nuts","milk","lupin","eggs"],"other_allergies":["mango","kiwi"],"speaks_for_others":true,"halal_only":true,"vegetarian":true,"vegan":true,"avoided":["beef"],"school":"Shafi''i","strictness":"strict","unstunned_only":true,"hand_slaughtered_only":true,"certifier":"MUI"}','{"restaurant_id":2,"lines":[{"dish_id":"satay","quantity":3,"choices":[{"option_id":"rice","amount":"regular"},{"option_id":"sambal","amount":"extra"},{"option_id":"soy","amount":"light"},{"option_id":"onions","amount":"none"}],"note":"well done"}],"version":7}','{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
CREATE TABLE exchanges (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	customer_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	said TEXT, 
	replies TEXT NOT NULL
);
INSERT INTO "exchanges" VALUES(1,'test:noor','a48f32fc1e36829a7dbe','2027-03-04 19:00:00.000000','I''m allergic to sesame','[{"text":"I have this noted for you: allergy to sesame. I''ll warn you about any dish that may not be safe, and tell the kitchen with every order.","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(2,'test:noor','45dabe9ab568dc182cb6','2027-03-04 19:00:00.000000','2 kofta wraps with avocado, no onions','[{"text":"Added 2 × Kofta Wrap (avocado, no onions). Your cart comes to £19.00. Anything else?","buttons":[{"title":"Checkout","press":{"intent":"checkout","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-45dabe9ab568dc182cb6-0"},{"title":"Menu","press":{"intent":"show_menu","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-45dabe9ab568dc182cb6-1"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(3,'test:noor','5ca9d7f1558133eaaf85','2027-03-04 19:00:00.000000','checkout for pickup, my name is Noor, phone +44 7700 900123','[{"text":"Your order from Dar Zaytoun:\n2 × Kofta Wrap (avocado, no onions) — £19.00\nTotal: £19.00, including £3.17 tax\n\nPickup as soon as it''s ready\nFor Noor, +44 7700 900123\nPay by cash or card on handover\n⚠️ Allergies, passed to the kitchen: sesame\n\nShall I place this order?","buttons":[{"title":"Confirm order","press":{"intent":"confirm_order","arguments":{"cart_version":2,"fingerprint":"ac8871df67e601931d2ae700","shown_at":"2027-03-04T19:00:00Z"}},"short_title":"","url":"","shares":null,"payload":"btn-5ca9d7f1558133eaaf85-0"},{"title":"Not yet","press":{"intent":"deny","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-5ca9d7f1558133eaaf85-1"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(4,'test:noor','5320a6845663eb83ef3d','2027-03-04 19:00:00.000000','yes','[{"text":"Thank you! Order #1 is with Dar Zaytoun, for £19.00. I''ll tell you when they accept it.","buttons":[{"title":"Where''s my order?","press":{"intent":"order_status","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-5320a6845663eb83ef3d-0"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(5,'test:noor','ca8631b8b459a1ec7da8','2027-03-04 19:00:00.000000',NULL,'[{"text":"Dar Zaytoun has accepted order #1. It should be ready to collect today at 19:15.\nThe kitchen has acknowledged your allergy to sesame for order #1.","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(6,'test:noor','a718c528277c5f340b5f','2027-03-04 19:00:00.000000',NULL,'[{"text":"Order #1 is ready to collect from Dar Zaytoun.","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(7,'test:noor','b93910cef3091f76a5f2','2027-03-04 19:00:00.000000',NULL,'[{"text":"Order #1 is complete. Enjoy your meal!","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(8,'test:noor','4419cc1c4062de6bd478','2027-03-04 19:00:00.000000',NULL,'[{"text":"We hope you enjoyed it. How was your meal?","buttons":[],"cards":[{"title":"Kofta Wrap","price":"","detail":"","tags":[],"photo":"","buttons":[{"title":"👍 Kofta Wrap","press":{"intent":"vote","arguments":{"impression":1,"vote":1}},"short_title":"👍","url":"","shares":null,"payload":"btn-4419cc1c4062de6bd478-0"},{"title":"👎 Kofta Wrap","press":{"intent":"vote","arguments":{"impression":1,"vote":-1}},"short_title":"👎","url":"","shares":null,"payload":"btn-4419cc1c4062de6bd478-1"}]}],"urgent":false}]');
INSERT INTO "exchanges" VALUES(9,'web:guest','324e60bd86ec59ec26f0','2027-03-04 19:00:00.000000','recommend a dessert','[{"text":"Here''s what I''d suggest:","buttons":[{"title":"Something else","press":{"intent":"recommend","arguments":{"more":true}},"short_title":"","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-6"}],"cards":[{"title":"Kunafa","price":"£5.50","detail":"From our Desserts section","tags":[],"photo":"","buttons":[{"title":"Add Kunafa","press":{"intent":"add_dish","arguments":{"restaurant":1,"dish":"kunafa"}},"short_title":"Add","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-0"},{"title":"👍 Kunafa","press":{"intent":"vote","arguments":{"impression":2,"vote":1}},"short_title":"👍","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-1"},{"title":"👎 Kunafa","press":{"intent":"vote","arguments":{"impression":2,"vote":-1}},"short_title":"👎","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-2"}]},{"title":"Rice Pudding","price":"£4.00","detail":"From our Desserts section","tags":[],"photo":"","buttons":[{"title":"Add Rice Pudding","press":{"intent":"add_dish","arguments":{"restaurant":1,"dish":"rice_pudding"}},"short_title":"Add","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-3"},{"title":"👍 Rice Pudding","press":{"intent":"vote","arguments":{"impression":3,"vote":1}},"short_title":"👍","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-4"},{"title":"👎 Rice Pudding","press":{"intent":"vote","arguments":{"impression":3,"vote":-1}},"short_title":"👎","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-5"}]}],"urgent":false}]');
INSERT INTO "exchanges" VALUES(10,'web:guest','1fd9b656208d8214acad','2027-03-04 19:00:00.000000','👍 Kunafa','[{"text":"👍 for Kunafa. I''ll suggest more along those lines.","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(11,'web:guest','ba92c2bf7c37facb5756','2027-03-04 19:00:00.000000','a unicorn steak','[{"text":"Sorry, I can''t find “unicorn steak” on the menu.","buttons":[{"title":"Menu","press":{"intent":"show_menu","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-ba92c2bf7c37facb5756-0"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(12,'web:guest','c5dfafb6c100e6b364e0','2027-03-04 19:00:00.000000','a kunafa','[{"text":"Added 1 × Kunafa. Your cart comes to £5.50. Anything else?","buttons":[{"title":"Checkout","press":{"intent":"checkout","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-c5dfafb6c100e6b364e0-0"},{"title":"Menu","press":{"intent":"show_menu","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-c5dfafb6c100e6b364e0-1"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(13,'web:guest','5f687a92259817637e79','2027-03-04 19:00:00.000000','checkout for pickup, my name is Noor, phone +44 7700 900123','[{"text":"Your order from Dar Zaytoun:\n1 × Kunafa — £5.50\nTotal: £5.50, including £0.92 tax\n\nPickup as soon as it''s ready\nFor Noor, +44 7700 900123\nPay by cash or card on handover\n\nShall I place this order?","buttons":[{"title":"Confirm order","press":{"intent":"confirm_order","arguments":{"cart_version":2,"fingerprint":"b7bad14dd83731258e0f2627","shown_at":"2027-03-04T19:00:00Z"}},"short_title":"","url":"","shares":null,"payload":"btn-5f687a92259817637e79-0"},{"title":"Not yet","press":{"intent":"deny","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-5f687a92259817637e79-1"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(14,'web:guest','18cb4a64167a22a7ea6e','2027-03-04 19:00:00.000000','yes','[{"text":"Thank you! Order #2 is with Dar Zaytoun, for £5.50. I''ll tell you when they accept it.","buttons":[{"title":"Where''s my order?","press":{"intent":"order_status","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-18cb4a64167a22a7ea6e-0"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(15,'web:guest','4ea2792dd597304b43aa','2027-03-04 19:00:00.000000','talk to a person','[{"text":"I''ve asked the staff of Dar Zaytoun to answer you here. Tell me what it''s about, and I''ll pass that on too.","buttons":[{"title":"Write to the staff","press":{"intent":"talk_to_person","arguments":{"request":1}},"short_title":"","url":"","shares":null,"payload":"btn-4ea2792dd597304b43aa-0"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(16,'test:noor','d311587e4fc254bba628','2027-03-04 19:00:00.000000','a rice pudding','[{"text":"Added 1 × Rice Pudding. Your cart comes to £4.00. Anything else?","buttons":[{"title":"Checkout","press":{"intent":"checkout","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-d311587e4fc254bba628-0"},{"title":"Menu","press":{"intent":"show_menu","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-d311587e4fc254bba628-1"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(17,'test:noor','f4fd14073cbf27f93db5','2027-03-04 19:00:00.000000','check out for pickup','[{"text":"Your order from Dar Zaytoun:\n1 × Rice Pudding — £4.00\nTotal: £4.00, including £0.67 tax\n\nPickup as soon as it''s ready\nFor Noor, +44 7700 900123\nPay by cash or card on handover\n⚠️ Allergies, passed to the kitchen: sesame\n\nShall I place this order?","buttons":[{"title":"Confirm order","press":{"intent":"confirm_order","arguments":{"cart_version":4,"fingerprint":"08b1e55bc4fbf20de4db51d0","shown_at":"2027-03-04T19:00:00Z"}},"short_title":"","url":"","shares":null,"payload":"btn-f4fd14073cbf27f93db5-0"},{"title":"Not yet","press":{"intent":"deny","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-f4fd14073cbf27f93db5-1"}],"cards":[],"urgent":false}]');
INSERT INTO "exchanges" VALUES(18,'web:sari','0ea4c069304e9d22d9b0','2027-03-05 19:00:00.000000',NULL,'[{"text":"Satay contains peanuts.","buttons":[{"title":"Map","press":null,"short_title":"","url":"https://www.openstreetmap.org/","shares":null,"payload":""},{"title":"Share location","press":null,"short_title":"","url":"","shares":"location","payload":""},{"title":"Share phone","press":null,"short_title":"","url":"","shares":"phone","payload":""}],"cards":[{"title":"Satay","price":"IDR25,000","detail":"Ten skewers","tags":["Halal"],"photo":"satay","buttons":[{"title":"Add Satay","press":{"intent":"add_dish","arguments":{"restaurant":2,"dish":"satay"}},"short_title":"Add","url":"","shares":null,"payload":"btn-0ea4c069304e9d22d9b0-0"}]}],"urgent":true}]');
INSERT INTO "exchanges" VALUES(19,'telegram:staff:-1','61dfea81a04e6905f5ff','2027-03-05 19:00:00.000000',NULL,'[{"text":"Order #3","buttons":[],"cards":[],"urgent":false}]');
CREATE TABLE fitted_models (
	restaurant_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	model BLOB NOT NULL, 
	CONSTRAINT pk_fitted_models PRIMARY KEY (restaurant_id), 
	CONSTRAINT fk_fitted_models_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id)
);
INSERT INTO "fitted_models" VALUES(1,2,X'9292A66B756E616661AA6B6F6674615F77726170C50D1982A570616E656C89A7706F70756C617281A6636F756E7473C4A0934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000803F0000803F0000000000000000AA7265706572746F697265C490934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000100000000000000A46561736582A7706F70756C617281A6636F756E7473C4B0934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000000000000000000000000803F0000803F00000000000000000000000000000000A777656967687473C4D4934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028372C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000A4E8CDBE00000080A4E8CDBE0000000000000080000000800000008000000000000000800000008000000080000000800000008000000080F288133FF288133F00000080000000800000008000000080AC616C6C5F6461795F6561736582A7706F70756C617281A6636F756E7473C4B0934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000000000000000000000000803F0000803F00000000000000000000000000000000A777656967687473C4A4934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000008000000080000000800000000000000080000000800000008000000000A46E75666D84A7706F70756C617281A6636F756E7473C4B0934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000000000000000000000000803F0000803F00000000000000000000000000000000AA6E65696768626F7572733CA5666F6F6473C490934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000100000000000000A573697A6573C490934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A01000000000000000100000000000000A46C75666D84A7706F70756C617281A6636F756E7473C4B0934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000000000000000000000000803F0000803F00000000000000000000000000000000A873657474696E677386A7666163746F727318AA636F6E666964656E636514A770656E616C7479CB3FEBB67AE8584CAAA67061737365730AAC6E6F6E5F6E65676174697665C3A47365656400A5666F6F6473C501A0934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C203234292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AE26B133FCB18153E0000000000000000E0CD123F0000000070C73F3E96CE4A3E0000000000000000BE77603E0000000000000000000000000000000000000000000000000000000000000000000000002C7B793E000000000000000000000000A241243FB36AE53DEB4FD53914C7053F00000000D8C8FE3A000000000000000018F8343E000000000000000000000000D9ABEA3D61E1203E6F4FFE3D7184FB3D368DF83D42D9F13D1A01C23D371CB03D0000000075A9823DA305FA3D47FFFC3D000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000A56D65616C73C50200934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C203234292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000099C0F43E0423C53DBAE94739C2BEA13B9B19113D000000000C971F3C0B192E3C00000000000000005DAF403C0000000061F4C43A9BDB983B7C56A13BCAE1C53B0A04E83BC07B953B790A893BB731863BC873733C4EA9483B8297A83BB406D43B000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000A6736861726573C4A0934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AABAA2A3FABAA2A3FABAA2A3FABAA2A3F398E233F398E233FABAA2A3FABAA2A3FA76C6F79616C7479C488934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000803F0000803FA57472656E64C488934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000803F0000803FA772616E6B65727380');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,'2027-03-05 19:00:00.000000');
CREATE TABLE help_messages (
	id INTEGER NOT NULL, 
	request_id INTEGER NOT NULL, 
	staff_name TEXT, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_help_messages PRIMARY KEY (id), 
	CONSTRAINT fk_help_messages_request_id FOREIGN KEY(request_id) REFERENCES help_requests (id) ON DELETE CASCADE
);
INSERT INTO "help_messages" VALUES(1,1,NULL,'talk to a person','2027-03-04 19:00:00.000000');
CREATE TABLE help_requests (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	customer_id TEXT NOT NULL, 
	restaurant_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	who TEXT NOT NULL, 
	order_number BIGINT, 
	opened_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT fk_help_requests_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id)
);
INSERT INTO "help_requests" VALUES(1,'web:guest',1,'person','Noor, +44 7700 900123',2,'2027-03-04 19:00:00.000000',NULL);
CREATE TABLE impressions (
	id INTEGER NOT NULL, 
	customer_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	restaurant_id INTEGER, 
	kind TEXT NOT NULL, 
	subject_id TEXT NOT NULL, 
	subject_name TEXT NOT NULL, 
	method TEXT, 
	rank SMALLINT NOT NULL, 
	meal TEXT NOT NULL, 
	shown_at DATETIME NOT NULL, 
	vote SMALLINT, 
	voted_at DATETIME, 
	reason TEXT, 
	added BOOLEAN NOT NULL, 
	order_number BIGINT, 
	revenue BIGINT NOT NULL, 
	sample BOOLEAN NOT NULL, 
	CONSTRAINT pk_impressions PRIMARY KEY (id)
);
INSERT INTO "impressions" VALUES(1,'test:noor','test',1,'eaten','kofta_wrap','Kofta Wrap',NULL,1,'dinner','2027-03-04 19:00:00.000000',NULL,NULL,NULL,0,1,0,0);
INSERT INTO "impressions" VALUES(2,'web:guest','web',1,'suggestion','kunafa','Kunafa','popular',1,'dinner','2027-03-04 19:00:00.000000',1,'2027-03-04 19:00:00.000000',NULL,1,2,550,0);
INSERT INTO "impressions" VALUES(3,'web:guest','web',1,'suggestion','rice_pudding','Rice Pudding','popular',2,'dinner','2027-03-04 19:00:00.000000',NULL,NULL,NULL,0,NULL,0,0);
CREATE TABLE leases (
	name TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	until DATETIME NOT NULL, 
	CONSTRAINT pk_leases PRIMARY KEY (name)
);
INSERT INTO "leases" VALUES('telegram','worker','2027-03-05 20:00:00.000000');
CREATE TABLE level_orders (
	customer_id TEXT NOT NULL, 
	levels TEXT NOT NULL, 
	CONSTRAINT pk_level_orders PRIMARY KEY (customer_id)
);
INSERT INTO "level_orders" VALUES('web:sari','["certified","self_certified","muslim_friendly","pork_free","vegetarian","not_halal","unknown"]');
CREATE TABLE link_codes (
	digest TEXT NOT NULL, 
	restaurant_id INTEGER NOT NULL, 
	issued_at DATETIME NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (digest), 
	CONSTRAINT fk_link_codes_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id)
);
INSERT INTO "link_codes" VALUES('code-digest',2,'2027-03-05 19:00:00.000000');
CREATE TABLE link_failures (
	id INTEGER NOT NULL, 
	chat_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_link_failures PRIMARY KEY (id)
);
INSERT INTO "link_failures" VALUES(1,'telegram:staff:-2','2027-03-05 19:00:00.000000');
CREATE TABLE login_attempts (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	client TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_login_attempts PRIMARY KEY (id)
);
INSERT INTO "login_attempts" VALUES(1,'idris','127.0.0.1','2027-03-05 19:00:00.000000');
CREATE TABLE misses (
	id INTEGER NOT NULL, 
	customer_id TEXT NOT NULL, 
	restaurant_id INTEGER, 
	kind TEXT NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	sample BOOLEAN NOT NULL, 
	CONSTRAINT pk_misses PRIMARY KEY (id)
);
INSERT INTO "misses" VALUES(1,'web:guest',1,'not_on_menu','unicorn steak','2027-03-04 19:00:00.000000',0);
CREATE TABLE order_steps (
	id INTEGER NOT NULL, 
	order_number INTEGER NOT NULL, 
	status VARCHAR(32) NOT NULL, 
	at DATETIME NOT NULL, 
	"by" TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	CONSTRAINT pk_order_steps PRIMARY KEY (id), 
	CONSTRAINT fk_order_steps_order_number FOREIGN KEY(order_number) REFERENCES orders (number)
);
INSERT INTO "order_steps" VALUES(1,1,'PLACED','2027-03-04 19:00:00.000000','customer','');
INSERT INTO "order_steps" VALUES(2,1,'ACCEPTED','2027-03-04 19:00:00.000000','owner','');
INSERT INTO "order_steps" VALUES(3,1,'READY','2027-03-04 19:00:00.000000','owner','');
INSERT INTO "order_steps" VALUES(4,1,'COMPLETED','2027-03-04 19:00:00.000000','owner','');
INSERT INTO "order_steps" VALUES(5,2,'PLACED','2027-03-04 19:00:00.000000','customer','');
INSERT INTO "order_steps" VALUES(6,3,'OUT_FOR_DELIVERY','2027-03-05 19:00:00.000000','customer','');
INSERT INTO "order_steps" VALUES(7,3,'PLACED','2027-03-05 19:00:00.000000','Idris','a reason');
INSERT INTO "order_steps" VALUES(8,3,'ACCEPTED','2027-03-05 19:00:00.000000','Idris','a reason');
INSERT INTO "order_steps" VALUES(9,3,'READY','2027-03-05 19:00:00.000000','Idris','a reason');
INSERT INTO "order_steps" VALUES(10,3,'OUT_FOR_DELIVERY','2027-03-05 19:00:00.000000','Idris','a reason');
INSERT INTO "order_steps" VALUES(11,3,'COMPLETED','2027-03-05 19:00:00.000000','Idris','a reason');
INSERT INTO "order_steps" VALUES(12,3,'REJECTED','2027-03-05 19:00:00.000000','Idris','a reason');
INSERT INTO "order_steps" VALUES(13,3,'CANCELLED','2027-03-05 19:00:00.000000','Idris','a reason');
INSERT INTO "order_steps" VALUES(14,3,'EXPIRED','2027-03-05 19:00:00.000000','Idris','a reason');
CREATE TABLE orders (
	number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	restaurant_id INTEGER NOT NULL, 
	customer_id TEXT NOT NULL, 
	cart_version INTEGER NOT NULL, 
	bill TEXT NOT NULL, 
	currency TEXT NOT NULL, 
	total BIGINT NOT NULL, 
	tax BIGINT NOT NULL, 
	delivery_fee BIGINT NOT NULL, 
	handover TEXT NOT NULL, 
	placed_at DATETIME NOT NULL, 
	status VARCHAR(32) NOT NULL, 
	allergies TEXT NOT NULL, 
	allergies_acknowledged BOOLEAN NOT NULL, 
	promised_at DATETIME, 
	sample BOOLEAN NOT NULL, 
	CONSTRAINT fk_orders_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id), 
	CONSTRAINT uq_orders_customer_id_cart_version UNIQUE (customer_id, cart_version)
);
INSERT INTO "orders" VALUES(1,1,'test:noor',2,'{"currency":"GBP","lines":[{"dish_id":"kofta_wrap","name":"Kofta Wrap","quantity":2,"unit_price":950,"choices":[{"option_id":"onions","amount":"none"},{"option_id":"avocado","amount":"regular"}],"options":["avocado","no onions"],"note":""}],"delivery_fee":0,"tax":317,"tax_included":true}','GBP',1900,317,0,'{"delivered":false,"name":"Noor","phone":"+44 7700 900123","address":"","location":null,"wanted_at":null,"payment":null,"note":""}','2027-03-04 19:00:00.000000','COMPLETED','["sesame"]',1,'2027-03-04 19:15:00.000000',0);
INSERT INTO "orders" VALUES(2,1,'web:guest',2,'{"currency":"GBP","lines":[{"dish_id":"kunafa","name":"Kunafa","quantity":1,"unit_price":550,"choices":[],"options":[],"note":""}],"delivery_fee":0,"tax":92,"tax_included":true}','GBP',550,92,0,'{"delivered":false,"name":"Noor","phone":"+44 7700 900123","address":"","location":null,"wanted_at":null,"payment":null,"note":""}','2027-03-04 19:00:00.000000','PLACED','[]',0,NULL,0);
INSERT INTO "orders" VALUES(3,2,'web:sari',6,'{"currency":"IDR","lines":[{"dish_id":"satay","name":"Satay","quantity":3,"unit_price":27000,"choices":[{"option_id":"rice","amount":"regular"},{"option_id":"sambal","amount":"extra"},{"option_id":"soy","amount":"light"},{"option_id":"onions","amount":"none"}],"options":["extra sambal"],"note":"well done"}],"delivery_fee":8000,"tax":10235,"tax_included":false}','IDR',99235,10235,8000,'{"delivered":true,"name":"Sari","phone":"+62 812 3456 7890","address":"Jalan Kebon Sirih 12","location":[-6.2,106.8],"wanted_at":"2027-03-05T20:00:00Z","payment":"card","note":"ring twice"}','2027-03-05 19:00:00.000000','OUT_FOR_DELIVERY','["kiwi","peanuts"]',1,'2027-03-05 20:00:00.000000',1);
CREATE TABLE outbox (
	exchange_id INTEGER NOT NULL, 
	channel TEXT NOT NULL, 
	customer_id TEXT NOT NULL, 
	parts_sent INTEGER NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (exchange_id), 
	CONSTRAINT fk_outbox_exchange_id FOREIGN KEY(exchange_id) REFERENCES exchanges (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(18,'web','web:sari',0);
INSERT INTO "outbox" VALUES(19,'telegram','telegram:staff:-1',0);
CREATE TABLE palates (
	customer_id TEXT NOT NULL, 
	restaurant_id INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, 
	palate TEXT NOT NULL, 
	CONSTRAINT pk_palates PRIMARY KEY (customer_id, restaurant_id), 
	CONSTRAINT fk_palates_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id)
);
INSERT INTO "palates" VALUES('test:noor',1,'2027-03-04 19:00:00.000000','{"ordered":{"dinner":{"kofta_wrap":1}},"recent":[["kofta_wrap","dinner",740044]],"thumbs":{},"stated_tastes":[],"graph_misses":0}');
INSERT INTO "palates" VALUES('web:guest',1,'2027-03-04 19:00:00.000000','{"ordered":{"dinner":{"kunafa":1}},"recent":[["kunafa","dinner",740044]],"thumbs":{"kunafa":1},"stated_tastes":[],"graph_misses":0}');
INSERT INTO "palates" VALUES('web:sari',2,'2027-03-05 19:00:00.000000','{"ordered":{"breakfast":{"satay":1},"lunch":{"satay":2},"dinner":{"satay":3},"snack":{"satay":4}},"recent":[["satay","dinner",740000]],"thumbs":{"satay":-1},"stated_tastes":["sweet","umami"],"graph_misses":2}');
CREATE TABLE pending_erasures (
	customer_id TEXT NOT NULL, 
	CONSTRAINT pk_pending_erasures PRIMARY KEY (customer_id)
);
INSERT INTO "pending_erasures" VALUES('web:sari');
CREATE TABLE photos (
	name TEXT NOT NULL, 
	jpeg BLOB NOT NULL, 
	CONSTRAINT pk_photos PRIMARY KEY (name)
);
INSERT INTO "photos" VALUES('satay',X'FFD8FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFC0000B080001000101011100FFC40014000100000000000000000000000000000008FFC40014100100000000000000000000000000000000FFDA0008010100003F003FBFFFD9');
CREATE TABLE place_visits (
	customer_id TEXT NOT NULL, 
	place_id TEXT NOT NULL, 
	visits INTEGER NOT NULL, 
	rating SMALLINT, 
	CONSTRAINT pk_place_visits PRIMARY KEY (customer_id, place_id)
);
INSERT INTO "place_visits" VALUES('test:noor','restaurant/1',1,NULL);
CREATE TABLE places (
	id TEXT NOT NULL, 
	directory TEXT NOT NULL, 
	band INTEGER NOT NULL, 
	latitude FLOAT NOT NULL, 
	longitude FLOAT NOT NULL, 
	standing TEXT NOT NULL, 
	keywords TEXT NOT NULL, 
	place TEXT NOT NULL, 
	CONSTRAINT pk_places PRIMARY KEY (id)
);
INSERT INTO "places" VALUES('ef61c24d109ab9b1','guide.csv',5153,51.53,-0.1,'self_certified','fig tree','{"id":"ef61c24d109ab9b1","name":"Fig Tree","location":[51.53,-0.1],"evidence":{"standing":"self_certified","certifier":"","certificate":"","expires":null,"slaughter":"","stunned":null,"pork_on_premises":null,"alcohol_on_premises":null,"shared_fryers":null,"source":"guide.csv, imported 2027-03-04","checked":null},"cuisine":"","address":"","hours":"","restaurant_id":null}');
INSERT INTO "places" VALUES('sabang','guide.csv',-620,-6.2,106.8,'certified','warung sabang','{"id":"sabang","name":"Warung Sabang","location":[-6.2,106.8],"evidence":{"standing":"certified","certifier":"MUI","certificate":"ID-4417","expires":"2028-01-31","slaughter":"hand","stunned":false,"pork_on_premises":false,"alcohol_on_premises":true,"shared_fryers":true,"source":"certificate on the wall","checked":"2027-02-01"},"cuisine":"Indonesian","address":"Jalan Sabang 4","hours":"24/7","restaurant_id":2}');
CREATE TABLE restaurants (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	shop_revision TEXT NOT NULL, 
	menu_revision TEXT NOT NULL, 
	shop TEXT NOT NULL, 
	menu TEXT NOT NULL, 
	CONSTRAINT uq_restaurants_name UNIQUE (name)
);
INSERT INTO "restaurants" VALUES(1,'Dar Zaytoun','4d18503e5d853d85','fa0fa53cf043f7fc','{"timezone":"Europe/London","hours":"Mo-Su 11:00-23:00","country":"GB","preparation_minutes":20,"advance_days":0,"answer_minutes":30,"paused":false,"pickup":true,"delivery":{"fee":250,"minimum":1000,"radius_km":3.0,"postcodes":["E1"]},"tax":{"percent":"20","included":true},"payments":["cash","card"],"cuisine":"","address":"","phone":"","location":[51.5,-0.1]}','{"currency":"GBP","dishes":[{"id":"chicken_tagine","name":"Chicken Tagine","price":1100,"aliases":[],"ingredients":["chicken","olives","lemon"],"allergens":[],"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":[],"meals":["lunch","dinner"],"tastes":[0.08333333333333333,0.3333333333333333,0.16666666666666666,0.08333333333333333,0.3333333333333333,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"lamb_tagine","name":"Lamb Tagine","price":1300,"aliases":[],"ingredients":["lamb","prunes","almonds"],"allergens":["tree_nuts"],"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":[],"meals":["lunch","dinner"],"tastes":[0.2727272727272727,0.2727272727272727,0.09090909090909091,0.0,0.36363636363636365,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"kofta_wrap","name":"Kofta Wrap","price":800,"aliases":[],"ingredients":["beef","flatbread","onion","tomato"],"allergens":["gluten"],"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":["extras"],"meals":["lunch","dinner"],"tastes":[0.1,0.4,0.1,0.0,0.4,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"grilled_sea_bass","name":"Grilled Sea Bass","price":1450,"aliases":[],"ingredients":["sea bass","lemon","olive oil"],"allergens":["fish"],"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":["side"],"meals":["lunch","dinner"],"tastes":[0.0,0.36363636363636365,0.18181818181818182,0.0,0.45454545454545453,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"daily_stew","name":"Daily Stew","price":950,"aliases":[],"ingredients":[],"allergens":null,"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":[],"meals":[],"tastes":null,"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"lentil_soup","name":"Lentil Soup","price":450,"aliases":[],"ingredients":["lentils","carrot","cumin"],"allergens":[],"may_contain":[],"category":"Starters","description":"","available":true,"option_groups":[],"meals":["lunch","dinner"],"tastes":[0.1,0.4,0.1,0.1,0.3,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"baba_ghanoush","name":"Baba Ghanoush","price":500,"aliases":[],"ingredients":["aubergine","tahini","lemon"],"allergens":["sesame"],"may_contain":[],"category":"Starters","description":"","available":true,"option_groups":[],"meals":["lunch","dinner"],"tastes":[0.08333333333333333,0.25,0.25,0.16666666666666666,0.16666666666666666,0.08333333333333333],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"shakshuka","name":"Shakshuka","price":700,"aliases":[],"ingredients":["eggs","tomato","peppers"],"allergens":["eggs"],"may_contain":[],"category":"Breakfast","description":"","available":true,"option_groups":[],"meals":["breakfast"],"tastes":[0.18181818181818182,0.2727272727272727,0.18181818181818182,0.0,0.36363636363636365,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"kunafa","name":"Kunafa","price":550,"aliases":[],"ingredients":["pastry","cheese","syrup","pistachios"],"allergens":["tree_nuts","gluten","milk"],"may_contain":[],"category":"Desserts","description":"","available":true,"option_groups":[],"meals":["dinner","snack"],"tastes":[0.8,0.1,0.0,0.0,0.1,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"rice_pudding","name":"Rice Pudding","price":400,"aliases":[],"ingredients":["rice","milk","sugar"],"allergens":["milk"],"may_contain":[],"category":"Desserts","description":"","available":true,"option_groups":[],"meals":["dinner","snack"],"tastes":[0.9,0.0,0.0,0.0,0.1,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"lemonade","name":"Lemonade","price":300,"aliases":[],"ingredients":["lemon","sugar","water"],"allergens":[],"may_contain":[],"category":"Drinks","description":"","available":true,"option_groups":["size"],"meals":[],"tastes":[0.5,0.0,0.5,0.0,0.0,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"turkish_coffee","name":"Turkish Coffee","price":250,"aliases":[],"ingredients":["coffee","water"],"allergens":[],"may_contain":[],"category":"Drinks","description":"","available":true,"option_groups":[],"meals":[],"tastes":[0.1,0.0,0.1,0.6,0.0,0.2],"tastes_estimated":false,"nutrition":{},"photo":""}],"option_groups":[{"id":"extras","name":"extras","options":[{"id":"onions","name":"onions","price":0,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]},{"id":"harissa","name":"harissa","price":0,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]},{"id":"avocado","name":"avocado","price":150,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]}],"multi":true,"required":false},{"id":"side","name":"side","options":[{"id":"couscous","name":"couscous","price":0,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]},{"id":"salad","name":"salad","price":50,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]}],"multi":false,"required":true},{"id":"size","name":"size","options":[{"id":"small","name":"small","price":0,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]},{"id":"large","name":"large","price":100,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]}],"multi":false,"required":false}],"halal":{"standing":"certified","certifier":"Example Board","certificate":"EX-1","expires":"2099-01-01","slaughter":"","stunned":false,"pork_on_premises":null,"alcohol_on_premises":null,"shared_fryers":null,"source":"","checked":null}}');
INSERT INTO "restaurants" VALUES(2,'Warung Sabang','a7f9bfa940b2c0c9','25e3d18924217021','{"timezone":"Asia/Jakarta","hours":"Mo-Su 10:00-22:00","country":"ID","preparation_minutes":35,"advance_days":2,"answer_minutes":15,"paused":true,"pickup":false,"delivery":{"fee":8000,"minimum":50000,"radius_km":4.5,"postcodes":["10110"]},"tax":{"percent":"11.5","included":false},"payments":["card","cash"],"cuisine":"Indonesian","address":"Jalan Sabang 4","phone":"+62 21 5550 100","location":[-6.2,106.8]}','{"currency":"IDR","dishes":[{"id":"satay","name":"Satay","price":25000,"aliases":["sate"],"ingredients":["chicken","peanuts"],"allergens":["peanuts"],"may_contain":["sesame"],"category":"Grill","description":"Ten skewers — سَاتاي","available":false,"option_groups":["sauce"],"meals":["breakfast","lunch","dinner","snack"],"tastes":[0.25,0.3,0.1,0.02,0.28,0.05],"tastes_estimated":true,"nutrition":{"protein_g":31.5,"fat_g":18.0,"saturated_fat_g":4.5,"carbohydrate_g":9.0,"cholesterol_mg":95.0,"sodium_mg":640.0},"photo":"satay"}],"option_groups":[{"id":"sauce","name":"Sauce","options":[{"id":"sambal","name":"sambal","price":2000,"aliases":["chilli paste"],"ingredients":["chilli","shrimp paste"],"allergens":["crustaceans"],"may_contain":["fish"]}],"multi":true,"required":true}],"halal":{"standing":"certified","certifier":"MUI","certificate":"ID-4417","expires":"2028-01-31","slaughter":"hand","stunned":false,"pork_on_premises":false,"alcohol_on_premises":true,"shared_fryers":true,"source":"certificate on the wall","checked":"2027-02-01"}}');
INSERT INTO "restaurants" VALUES(3,'Bait Salmiya','38a435c9caf74bb9','e2b6095601dad998','{"timezone":"UTC","hours":"24/7","country":"","preparation_minutes":20,"advance_days":0,"answer_minutes":30,"paused":false,"pickup":true,"delivery":null,"tax":{"percent":"0","included":true},"payments":["cash","card"],"cuisine":"","address":"","phone":"","location":null}','{"currency":"KWD","dishes":[{"id":"machboos","name":"Machboos","price":2750,"aliases":[],"ingredients":[],"allergens":null,"may_contain":[],"category":"","description":"","available":true,"option_groups":[],"meals":[],"tastes":null,"tastes_estimated":false,"nutrition":{},"photo":""}],"option_groups":[],"halal":{"standing":"unknown","certifier":"","certificate":"","expires":null,"slaughter":"","stunned":null,"pork_on_premises":null,"alcohol_on_premises":null,"shared_fryers":null,"source":"","checked":null}}');
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('history','fixture value of history');
INSERT INTO "secrets" VALUES('web identities','fixture value of web identities');
INSERT INTO "secrets" VALUES('telegram_webhook','fixture value of telegram_webhook');
CREATE TABLE sessions (
	digest TEXT NOT NULL, 
	account_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (digest), 
	CONSTRAINT fk_sessions_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('session-digest',1,'2027-03-05 20:00:00.000000');
CREATE TABLE staff_chats (
	id TEXT NOT NULL, 
	restaurant_id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	linked_at DATETIME NOT NULL, 
	CONSTRAINT pk_staff_chats PRIMARY KEY (id), 
	CONSTRAINT fk_staff_chats_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id)
);
INSERT INTO "staff_chats" VALUES('telegram:staff:-1',2,'Kitchen','2027-03-05 19:00:00.000000');
CREATE TABLE staff_notices (
	exchange_id INTEGER NOT NULL, 
	customer_id TEXT NOT NULL, 
	CONSTRAINT pk_staff_notices PRIMARY KEY (exchange_id), 
	CONSTRAINT fk_staff_notices_exchange_id FOREIGN KEY(exchange_id) REFERENCES exchanges (id) ON DELETE CASCADE
);
INSERT INTO "staff_notices" VALUES(19,'web:sari');
CREATE TABLE stock (
	restaurant_id INTEGER NOT NULL, 
	dish_id TEXT NOT NULL, 
	portions INTEGER NOT NULL, 
	CONSTRAINT pk_stock PRIMARY KEY (restaurant_id, dish_id), 
	CONSTRAINT ck_stock_never_negative CHECK (portions >= 0), 
	CONSTRAINT fk_stock_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id)
);
INSERT INTO "stock" VALUES(1,'kunafa',8);
CREATE TABLE tallies (
	restaurant_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	popularity TEXT NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (restaurant_id), 
	CONSTRAINT fk_tallies_restaurant_id FOREIGN KEY(restaurant_id) REFERENCES restaurants (id)
);
INSERT INTO "tallies" VALUES(1,2,'{"dinner":{"kofta_wrap":1,"kunafa":1}}');
INSERT INTO "tallies" VALUES(2,1,'{"breakfast":{"satay":1},"lunch":{"satay":2},"dinner":{"satay":3},"snack":{"satay":4}}');
CREATE INDEX ix_exchanges_customer_id_id ON exchanges (customer_id, id);
CREATE UNIQUE INDEX ix_exchanges_customer_id_key ON exchanges (customer_id, "key");
CREATE INDEX ix_impressions_customer_id_id ON impressions (customer_id, id);
CREATE INDEX ix_link_failures_chat_id ON link_failures (chat_id);
CREATE INDEX ix_login_attempts_at ON login_attempts (at);
CREATE INDEX ix_login_attempts_client ON login_attempts (client);
CREATE INDEX ix_login_attempts_name ON login_attempts (name);
CREATE INDEX ix_misses_customer_id ON misses (customer_id);
CREATE INDEX ix_place_visits_place_id ON place_visits (place_id);
CREATE INDEX ix_places_band_longitude ON places (band, longitude);
CREATE INDEX ix_places_directory ON places (directory);
CREATE INDEX ix_choices_customer_id ON choices (customer_id);
CREATE INDEX ix_choices_restaurant_id_day ON choices (restaurant_id, day);
CREATE INDEX ix_help_requests_customer_id ON help_requests (customer_id);
CREATE INDEX ix_help_requests_order_number ON help_requests (order_number);
CREATE INDEX ix_help_requests_restaurant_id_closed_at ON help_requests (restaurant_id, closed_at);
CREATE INDEX ix_orders_restaurant_id_placed_at ON orders (restaurant_id, placed_at);
CREATE INDEX ix_orders_status_restaurant_id ON orders (status, restaurant_id);
CREATE INDEX ix_outbox_channel_customer_id ON outbox (channel, customer_id);
CREATE INDEX ix_outbox_customer_id ON outbox (customer_id);
CREATE INDEX ix_palates_restaurant_id_changed_at ON palates (restaurant_id, changed_at);
CREATE INDEX ix_staff_notices_customer_id ON staff_notices (customer_id);
CREATE INDEX ix_help_messages_request_id ON help_messages (request_id);
CREATE INDEX ix_order_steps_order_number ON order_steps (order_number);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('exchanges',19);
INSERT INTO "sqlite_sequence" VALUES('restaurants',3);
INSERT INTO "sqlite_sequence" VALUES('accounts',1);
INSERT INTO "sqlite_sequence" VALUES('help_requests',1);
INSERT INTO "sqlite_sequence" VALUES('orders',3);
COMMIT;
