SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.accounts (
    id integer NOT NULL,
    name text NOT NULL,
    restaurant_id integer,
    password_hash text
);
CREATE SEQUENCE public.accounts_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.accounts_id_seq OWNED BY public.accounts.id;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.areas (
    name text NOT NULL,
    latitude double precision NOT NULL,
    longitude double precision NOT NULL
);
CREATE TABLE public.bot_names (
    channel text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.chases (
    order_number bigint NOT NULL,
    at timestamp without time zone NOT NULL
);
CREATE TABLE public.choices (
    restaurant_id integer NOT NULL,
    order_key text NOT NULL,
    dish_id text NOT NULL,
    customer_id text NOT NULL,
    meal text NOT NULL,
    day integer NOT NULL
);
CREATE TABLE public.console_links (
    digest text NOT NULL,
    purpose text NOT NULL,
    expires_at timestamp without time zone NOT NULL
);
CREATE TABLE public.customers (
    id text NOT NULL,
    seen_at timestamp without time zone NOT NULL,
    contact text NOT NULL,
    needs text NOT NULL,
    cart text NOT NULL,
    conversation text NOT NULL
);
CREATE TABLE public.exchanges (
    id bigint NOT NULL,
    customer_id text NOT NULL,
    key text NOT NULL,
    at timestamp without time zone NOT NULL,
    said text,
    replies text NOT NULL
);
CREATE SEQUENCE public.exchanges_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.exchanges_id_seq OWNED BY public.exchanges.id;
CREATE TABLE public.fitted_models (
    restaurant_id integer NOT NULL,
    revision integer NOT NULL,
    model bytea NOT NULL
);
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    at timestamp without time zone NOT NULL
);
CREATE TABLE public.help_messages (
    id bigint NOT NULL,
    request_id bigint NOT NULL,
    staff_name text,
    text text NOT NULL,
    at timestamp without time zone NOT NULL
);
CREATE SEQUENCE public.help_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.help_messages_id_seq OWNED BY public.help_messages.id;
CREATE TABLE public.help_requests (
    id bigint NOT NULL,
    customer_id text NOT NULL,
    restaurant_id integer NOT NULL,
    kind text NOT NULL,
    who text NOT NULL,
    order_number bigint,
    opened_at timestamp without time zone NOT NULL,
    closed_at timestamp without time zone
);
CREATE SEQUENCE public.help_requests_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.help_requests_id_seq OWNED BY public.help_requests.id;
CREATE TABLE public.impressions (
    id bigint NOT NULL,
    customer_id text NOT NULL,
    channel text NOT NULL,
    restaurant_id integer,
    kind text NOT NULL,
    subject_id text NOT NULL,
    subject_name text NOT NULL,
    method text,
    rank smallint NOT NULL,
    meal text NOT NULL,
    shown_at timestamp without time zone NOT NULL,
    vote smallint,
    voted_at timestamp without time zone,
    reason text,
    added boolean NOT NULL,
    order_number bigint,
    revenue bigint NOT NULL,
    sample boolean NOT NULL
);
CREATE SEQUENCE public.impressions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.impressions_id_seq OWNED BY public.impressions.id;
CREATE TABLE public.leases (
    name text NOT NULL,
    holder text NOT NULL,
    until timestamp without time zone NOT NULL
);
CREATE TABLE public.level_orders (
    customer_id text NOT NULL,
    levels text NOT NULL
);
CREATE TABLE public.link_codes (
    digest text NOT NULL,
    restaurant_id integer NOT NULL,
    issued_at timestamp without time zone NOT NULL
);
CREATE TABLE public.link_failures (
    id bigint NOT NULL,
    chat_id text NOT NULL,
    at timestamp without time zone NOT NULL
);
CREATE SEQUENCE public.link_failures_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.link_failures_id_seq OWNED BY public.link_failures.id;
CREATE TABLE public.login_attempts (
    id bigint NOT NULL,
    name text NOT NULL,
    client text NOT NULL,
    at timestamp without time zone NOT NULL
);
CREATE SEQUENCE public.login_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.login_attempts_id_seq OWNED BY public.login_attempts.id;
CREATE TABLE public.misses (
    id bigint NOT NULL,
    customer_id text NOT NULL,
    restaurant_id integer,
    kind text NOT NULL,
    text text NOT NULL,
    at timestamp without time zone NOT NULL,
    sample boolean NOT NULL
);
CREATE SEQUENCE public.misses_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.misses_id_seq OWNED BY public.misses.id;
CREATE TABLE public.order_steps (
    id bigint NOT NULL,
    order_number bigint NOT NULL,
    status character varying(32) NOT NULL,
    at timestamp without time zone NOT NULL,
    by text NOT NULL,
    reason text NOT NULL
);
CREATE SEQUENCE public.order_steps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.order_steps_id_seq OWNED BY public.order_steps.id;
CREATE TABLE public.orders (
    number bigint NOT NULL,
    restaurant_id integer NOT NULL,
    customer_id text NOT NULL,
    cart_version integer NOT NULL,
    bill text NOT NULL,
    currency text NOT NULL,
    total bigint NOT NULL,
    tax bigint NOT NULL,
    delivery_fee bigint NOT NULL,
    handover text NOT NULL,
    placed_at timestamp without time zone NOT NULL,
    status character varying(32) NOT NULL,
    allergies text NOT NULL,
    allergies_acknowledged boolean NOT NULL,
    promised_at timestamp without time zone,
    sample boolean NOT NULL
);
CREATE SEQUENCE public.orders_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.orders_number_seq OWNED BY public.orders.number;
CREATE TABLE public.outbox (
    exchange_id bigint NOT NULL,
    channel text NOT NULL,
    customer_id text NOT NULL,
    parts_sent integer NOT NULL
);
CREATE TABLE public.palates (
    customer_id text NOT NULL,
    restaurant_id integer NOT NULL,
    changed_at timestamp without time zone NOT NULL,
    palate text NOT NULL
);
CREATE TABLE public.pending_erasures (
    customer_id text NOT NULL
);
CREATE TABLE public.photos (
    name text NOT NULL,
    jpeg bytea NOT NULL
);
CREATE TABLE public.place_visits (
    customer_id text NOT NULL,
    place_id text NOT NULL,
    visits integer NOT NULL,
    rating smallint
);
CREATE TABLE public.places (
    id text NOT NULL,
    directory text NOT NULL,
    band integer NOT NULL,
    latitude double precision NOT NULL,
    longitude double precision NOT NULL,
    standing text NOT NULL,
    keywords text NOT NULL,
    place text NOT NULL
);
CREATE TABLE public.restaurants (
    id integer NOT NULL,
    name text NOT NULL,
    shop_revision text NOT NULL,
    menu_revision text NOT NULL,
    shop text NOT NULL,
    menu text NOT NULL
);
CREATE SEQUENCE public.restaurants_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.restaurants_id_seq OWNED BY public.restaurants.id;
CREATE TABLE public.secrets (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.sessions (
    digest text NOT NULL,
    account_id integer NOT NULL,
    expires_at timestamp without time zone NOT NULL
);
CREATE TABLE public.staff_chats (
    id text NOT NULL,
    restaurant_id integer NOT NULL,
    title text NOT NULL,
    linked_at timestamp without time zone NOT NULL
);
CREATE TABLE public.staff_notices (
    exchange_id bigint NOT NULL,
    customer_id text NOT NULL
);
CREATE TABLE public.stock (
    restaurant_id integer NOT NULL,
    dish_id text NOT NULL,
    portions integer NOT NULL,
    CONSTRAINT ck_stock_never_negative CHECK ((portions >= 0))
);
CREATE TABLE public.tallies (
    restaurant_id integer NOT NULL,
    revision integer NOT NULL,
    popularity text NOT NULL
);
ALTER TABLE ONLY public.accounts ALTER COLUMN id SET DEFAULT nextval('public.accounts_id_seq'::regclass);
ALTER TABLE ONLY public.exchanges ALTER COLUMN id SET DEFAULT nextval('public.exchanges_id_seq'::regclass);
ALTER TABLE ONLY public.help_messages ALTER COLUMN id SET DEFAULT nextval('public.help_messages_id_seq'::regclass);
ALTER TABLE ONLY public.help_requests ALTER COLUMN id SET DEFAULT nextval('public.help_requests_id_seq'::regclass);
ALTER TABLE ONLY public.impressions ALTER COLUMN id SET DEFAULT nextval('public.impressions_id_seq'::regclass);
ALTER TABLE ONLY public.link_failures ALTER COLUMN id SET DEFAULT nextval('public.link_failures_id_seq'::regclass);
ALTER TABLE ONLY public.login_attempts ALTER COLUMN id SET DEFAULT nextval('public.login_attempts_id_seq'::regclass);
ALTER TABLE ONLY public.misses ALTER COLUMN id SET DEFAULT nextval('public.misses_id_seq'::regclass);
ALTER TABLE ONLY public.order_steps ALTER COLUMN id SET DEFAULT nextval('public.order_steps_id_seq'::regclass);
ALTER TABLE ONLY public.orders ALTER COLUMN number SET DEFAULT nextval('public.orders_number_seq'::regclass);
ALTER TABLE ONLY public.restaurants ALTER COLUMN id SET DEFAULT nextval('public.restaurants_id_seq'::regclass);
INSERT INTO public.accounts VALUES (1, 'owner', NULL, '$argon2id$v=19$m=65536,t=3,p=4$lKOqc8VQqA8BkMj32Uy8CA$R7WZ0IzN0JJy7Gr18mF2fGfjM26npPugVoN8pMQUBNw');
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.areas VALUES ('orchard end', 51.53, -0.1);
INSERT INTO public.bot_names VALUES ('telegram', 'sufra_test_bot');
INSERT INTO public.chases VALUES (3, '2027-03-05 19:00:00');
INSERT INTO public.choices VALUES (1, '1', 'kofta_wrap', 'test:noor', 'dinner', 740044);
INSERT INTO public.choices VALUES (1, '2', 'kunafa', 'web:guest', 'dinner', 740044);
INSERT INTO public.console_links VALUES ('link-digest', 'setup', '2027-03-05 20:00:00');
INSERT INTO public.customers VALUES ('test:noor', '2027-03-04 19:00:00', '{"name":"Noor","phone":"+44 7700 900123","address":"","location":null}', '{"allergies":["sesame"],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":null,"strictness":"standard","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}', '{"restaurant_id":1,"lines":[{"dish_id":"rice_pudding","quantity":1,"choices":[],"note":""}],"version":4}', '{"awaiting":"confirmation","shown":[],"focus":"rice_pudding","notes":{"Edited":{"version":4,"earlier":[[]],"last":{"dish_id":"rice_pudding","quantity":1,"choices":[],"note":""}},"CheckingOut":{},"Preferences":{"delivered":false,"wanted_at":null,"payment":null,"note":""},"Summary":{"cart_version":4,"fingerprint":"08b1e55bc4fbf20de4db51d0","shown_at":"2027-03-04T19:00:00Z"}}}');
INSERT INTO public.customers VALUES ('web:guest', '2027-03-04 19:00:00', '{"name":"Noor","phone":"+44 7700 900123","address":"","location":null}', '{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":null,"strictness":"standard","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}', '{"restaurant_id":1,"lines":[],"version":3}', '{"awaiting":"remark_for_staff","shown":["kunafa","rice_pudding"],"focus":"kunafa","notes":{"Suggesting":{"restaurant_id":1,"wishes":{"aim":"","wanted":{"tastes":[],"courses":["dessert"],"categories":[],"dishes":[],"foods":[]},"unwanted":{"tastes":[],"courses":[],"categories":[],"dishes":[],"foods":[]},"like":{"tastes":[],"courses":[],"categories":[],"dishes":[],"foods":[]},"pairing":false,"goes_with":{"tastes":[],"courses":[],"categories":[],"dishes":[],"foods":[]},"spicy":null,"nutrients":[],"meal":null,"diets":[],"budget":null,"cheap":false,"people":1,"children":false,"more":false,"cheaper":false,"afresh":true,"lasting":false},"seen":["kunafa","rice_pudding"]},"Edited":{"version":2,"earlier":[[]],"last":{"dish_id":"kunafa","quantity":1,"choices":[],"note":""}}}}');
INSERT INTO public.customers VALUES ('test:profile0', '2027-03-05 19:00:00', '{"name":"","phone":"","address":"","location":null}', '{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Hanafi","strictness":"strict","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}', '{"restaurant_id":null,"lines":[],"version":0}', '{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO public.customers VALUES ('test:profile1', '2027-03-05 19:00:00', '{"name":"","phone":"","address":"","location":null}', '{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Maliki","strictness":"standard","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}', '{"restaurant_id":null,"lines":[],"version":0}', '{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO public.customers VALUES ('test:profile2', '2027-03-05 19:00:00', '{"name":"","phone":"","address":"","location":null}', '{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Shafi''i","strictness":"lenient","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}', '{"restaurant_id":null,"lines":[],"version":0}', '{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO public.customers VALUES ('test:profile3', '2027-03-05 19:00:00', '{"name":"","phone":"","address":"","location":null}', '{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Hanbali","strictness":"strict","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}', '{"restaurant_id":null,"lines":[],"version":0}', '{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO public.customers VALUES ('test:profile4', '2027-03-05 19:00:00', '{"name":"","phone":"","address":"","location":null}', '{"allergies":[],"other_allergies":[],"speaks_for_others":false,"halal_only":false,"vegetarian":false,"vegan":false,"avoided":[],"school":"Ja''fari","strictness":"standard","unstunned_only":false,"hand_slaughtered_only":false,"certifier":""}', '{"restaurant_id":null,"lines":[],"version":0}', '{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO public.customers VALUES ('web:sari', '2027-03-05 19:00:00', '{"name":"Sari","phone":"+62 812 3456 7890","address":"Jalan Kebon Sirih 12","location":[-6.2,106.8]}', '{"allergies":["mustard","soya","sesame","gluten","sulphites","celery","crustaceans","molluscs","peanuts","fish","tree_nuts","milk","lupin","eggs"],"other_allergies":["mango","kiwi"],"speaks_for_others":true,"halal_only":true,"vegetarian":true,"vegan":true,"avoided":["beef"],"school":"Shafi''i","strictness":"strict","unstunned_only":true,"hand_slaughtered_only":true,"certifier":"MUI"}', '{"restaurant_id":2,"lines":[{"dish_id":"satay","quantity":3,"choices":[{"option_id":"rice","amount":"regular"},{"option_id":"sambal","amount":"extra"},{"option_id":"soy","amount":"light"},{"option_id":"onions","amount":"none"}],"note":"well done"}],"version":7}', '{"awaiting":null,"shown":[],"focus":null,"notes":{}}');
INSERT INTO public.exchanges VALUES (1, 'test:noor', 'a48f32fc1e36829a7dbe', '2027-03-04 19:00:00', 'I''m allergic to sesame', '[{"text":"I have this noted for you: allergy to sesame. I''ll warn you about any dish that may not be safe, and tell the kitchen with every order.","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (2, 'test:noor', '45dabe9ab568dc182cb6', '2027-03-04 19:00:00', '2 kofta wraps with avocado, no onions', '[{"text":"Added 2 × Kofta Wrap (avocado, no onions). Your cart comes to £19.00. Anything else?","buttons":[{"title":"Checkout","press":{"intent":"checkout","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-45dabe9ab568dc182cb6-0"},{"title":"Menu","press":{"intent":"show_menu","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-45dabe9ab568dc182cb6-1"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (3, 'test:noor', '5ca9d7f1558133eaaf85', '2027-03-04 19:00:00', 'checkout for pickup, my name is Noor, phone +44 7700 900123', '[{"text":"Your order from Dar Zaytoun:\n2 × Kofta Wrap (avocado, no onions) — £19.00\nTotal: £19.00, including £3.17 tax\n\nPickup as soon as it''s ready\nFor Noor, +44 7700 900123\nPay by cash or card on handover\n⚠️ Allergies, passed to the kitchen: sesame\n\nShall I place this order?","buttons":[{"title":"Confirm order","press":{"intent":"confirm_order","arguments":{"cart_version":2,"fingerprint":"ac8871df67e601931d2ae700","shown_at":"2027-03-04T19:00:00Z"}},"short_title":"","url":"","shares":null,"payload":"btn-5ca9d7f1558133eaaf85-0"},{"title":"Not yet","press":{"intent":"deny","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-5ca9d7f1558133eaaf85-1"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (4, 'test:noor', '5320a6845663eb83ef3d', '2027-03-04 19:00:00', 'yes', '[{"text":"Thank you! Order #1 is with Dar Zaytoun, for £19.00. I''ll tell you when they accept it.","buttons":[{"title":"Where''s my order?","press":{"intent":"order_status","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-5320a6845663eb83ef3d-0"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (5, 'test:noor', 'ca8631b8b459a1ec7da8', '2027-03-04 19:00:00', NULL, '[{"text":"Dar Zaytoun has accepted order #1. It should be ready to collect today at 19:15.\nThe kitchen has acknowledged your allergy to sesame for order #1.","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (6, 'test:noor', 'a718c528277c5f340b5f', '2027-03-04 19:00:00', NULL, '[{"text":"Order #1 is ready to collect from Dar Zaytoun.","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (7, 'test:noor', 'b93910cef3091f76a5f2', '2027-03-04 19:00:00', NULL, '[{"text":"Order #1 is complete. Enjoy your meal!","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (8, 'test:noor', '4419cc1c4062de6bd478', '2027-03-04 19:00:00', NULL, '[{"text":"We hope you enjoyed it. How was your meal?","buttons":[],"cards":[{"title":"Kofta Wrap","price":"","detail":"","tags":[],"photo":"","buttons":[{"title":"👍 Kofta Wrap","press":{"intent":"vote","arguments":{"impression":1,"vote":1}},"short_title":"👍","url":"","shares":null,"payload":"btn-4419cc1c4062de6bd478-0"},{"title":"👎 Kofta Wrap","press":{"intent":"vote","arguments":{"impression":1,"vote":-1}},"short_title":"👎","url":"","shares":null,"payload":"btn-4419cc1c4062de6bd478-1"}]}],"urgent":false}]');
INSERT INTO public.exchanges VALUES (9, 'web:guest', '324e60bd86ec59ec26f0', '2027-03-04 19:00:00', 'recommend a dessert', '[{"text":"Here''s what I''d suggest:","buttons":[{"title":"Something else","press":{"intent":"recommend","arguments":{"more":true}},"short_title":"","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-6"}],"cards":[{"title":"Kunafa","price":"£5.50","detail":"From our Desserts section","tags":[],"photo":"","buttons":[{"title":"Add Kunafa","press":{"intent":"add_dish","arguments":{"restaurant":1,"dish":"kunafa"}},"short_title":"Add","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-0"},{"title":"👍 Kunafa","press":{"intent":"vote","arguments":{"impression":2,"vote":1}},"short_title":"👍","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-1"},{"title":"👎 Kunafa","press":{"intent":"vote","arguments":{"impression":2,"vote":-1}},"short_title":"👎","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-2"}]},{"title":"Rice Pudding","price":"£4.00","detail":"From our Desserts section","tags":[],"photo":"","buttons":[{"title":"Add Rice Pudding","press":{"intent":"add_dish","arguments":{"restaurant":1,"dish":"rice_pudding"}},"short_title":"Add","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-3"},{"title":"👍 Rice Pudding","press":{"intent":"vote","arguments":{"impression":3,"vote":1}},"short_title":"👍","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-4"},{"title":"👎 Rice Pudding","press":{"intent":"vote","arguments":{"impression":3,"vote":-1}},"short_title":"👎","url":"","shares":null,"payload":"btn-324e60bd86ec59ec26f0-5"}]}],"urgent":false}]');
INSERT INTO public.exchanges VALUES (10, 'web:guest', '1fd9b656208d8214acad', '2027-03-04 19:00:00', '👍 Kunafa', '[{"text":"👍 for Kunafa. I''ll suggest more along those lines.","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (11, 'web:guest', 'ba92c2bf7c37facb5756', '2027-03-04 19:00:00', 'a unicorn steak', '[{"text":"Sorry, I can''t find “unicorn steak” on the menu.","buttons":[{"title":"Menu","press":{"intent":"show_menu","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-ba92c2bf7c37facb5756-0"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (12, 'web:guest', 'c5dfafb6c100e6b364e0', '2027-03-04 19:00:00', 'a kunafa', '[{"text":"Added 1 × Kunafa. Your cart comes to £5.50. Anything else?","buttons":[{"title":"Checkout","press":{"intent":"checkout","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-c5dfafb6c100e6b364e0-0"},{"title":"Menu","press":{"intent":"show_menu","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-c5dfafb6c100e6b364e0-1"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (13, 'web:guest', '5f687a92259817637e79', '2027-03-04 19:00:00', 'checkout for pickup, my name is Noor, phone +44 7700 900123', '[{"text":"Your order from Dar Zaytoun:\n1 × Kunafa — £5.50\nTotal: £5.50, including £0.92 tax\n\nPickup as soon as it''s ready\nFor Noor, +44 7700 900123\nPay by cash or card on handover\n\nShall I place this order?","buttons":[{"title":"Confirm order","press":{"intent":"confirm_order","arguments":{"cart_version":2,"fingerprint":"b7bad14dd83731258e0f2627","shown_at":"2027-03-04T19:00:00Z"}},"short_title":"","url":"","shares":null,"payload":"btn-5f687a92259817637e79-0"},{"title":"Not yet","press":{"intent":"deny","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-5f687a92259817637e79-1"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (14, 'web:guest', '18cb4a64167a22a7ea6e', '2027-03-04 19:00:00', 'yes', '[{"text":"Thank you! Order #2 is with Dar Zaytoun, for £5.50. I''ll tell you when they accept it.","buttons":[{"title":"Where''s my order?","press":{"intent":"order_status","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-18cb4a64167a22a7ea6e-0"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (15, 'web:guest', '4ea2792dd597304b43aa', '2027-03-04 19:00:00', 'talk to a person', '[{"text":"I''ve asked the staff of Dar Zaytoun to answer you here. Tell me what it''s about, and I''ll pass that on too.","buttons":[{"title":"Write to the staff","press":{"intent":"talk_to_person","arguments":{"request":1}},"short_title":"","url":"","shares":null,"payload":"btn-4ea2792dd597304b43aa-0"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (16, 'test:noor', 'd311587e4fc254bba628', '2027-03-04 19:00:00', 'a rice pudding', '[{"text":"Added 1 × Rice Pudding. Your cart comes to £4.00. Anything else?","buttons":[{"title":"Checkout","press":{"intent":"checkout","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-d311587e4fc254bba628-0"},{"title":"Menu","press":{"intent":"show_menu","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-d311587e4fc254bba628-1"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (17, 'test:noor', 'f4fd14073cbf27f93db5', '2027-03-04 19:00:00', 'check out for pickup', '[{"text":"Your order from Dar Zaytoun:\n1 × Rice Pudding — £4.00\nTotal: £4.00, including £0.67 tax\n\nPickup as soon as it''s ready\nFor Noor, +44 7700 900123\nPay by cash or card on handover\n⚠️ Allergies, passed to the kitchen: sesame\n\nShall I place this order?","buttons":[{"title":"Confirm order","press":{"intent":"confirm_order","arguments":{"cart_version":4,"fingerprint":"08b1e55bc4fbf20de4db51d0","shown_at":"2027-03-04T19:00:00Z"}},"short_title":"","url":"","shares":null,"payload":"btn-f4fd14073cbf27f93db5-0"},{"title":"Not yet","press":{"intent":"deny","arguments":{}},"short_title":"","url":"","shares":null,"payload":"btn-f4fd14073cbf27f93db5-1"}],"cards":[],"urgent":false}]');
INSERT INTO public.exchanges VALUES (18, 'web:sari', '0ea4c069304e9d22d9b0', '2027-03-05 19:00:00', NULL, '[{"text":"Satay contains peanuts.","buttons":[{"title":"Map","press":null,"short_title":"","url":"https://www.openstreetmap.org/","shares":null,"payload":""},{"title":"Share location","press":null,"short_title":"","url":"","shares":"location","payload":""},{"title":"Share phone","press":null,"short_title":"","url":"","shares":"phone","payload":""}],"cards":[{"title":"Satay","price":"IDR25,000","detail":"Ten skewers","tags":["Halal"],"photo":"satay","buttons":[{"title":"Add Satay","press":{"intent":"add_dish","arguments":{"restaurant":2,"dish":"satay"}},"short_title":"Add","url":"","shares":null,"payload":"btn-0ea4c069304e9d22d9b0-0"}]}],"urgent":true}]');
INSERT INTO public.exchanges VALUES (19, 'telegram:staff:-1', '61dfea81a04e6905f5ff', '2027-03-05 19:00:00', NULL, '[{"text":"Order #3","buttons":[],"cards":[],"urgent":false}]');
INSERT INTO public.fitted_models VALUES (1, 2, '\x9292a66b756e616661aa6b6f6674615f77726170c50d1982a570616e656c89a7706f70756c617281a6636f756e7473c4a0934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000803f0000803f0000000000000000aa7265706572746f697265c490934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000100000000000000a46561736582a7706f70756c617281a6636f756e7473c4b0934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000803f0000803f00000000000000000000000000000000a777656967687473c4d4934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028372c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000a4e8cdbe00000080a4e8cdbe0000000000000080000000800000008000000000000000800000008000000080000000800000008000000080f288133ff288133f00000080000000800000008000000080ac616c6c5f6461795f6561736582a7706f70756c617281a6636f756e7473c4b0934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000803f0000803f00000000000000000000000000000000a777656967687473c4a4934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000008000000080000000800000000000000080000000800000008000000000a46e75666d84a7706f70756c617281a6636f756e7473c4b0934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000803f0000803f00000000000000000000000000000000aa6e65696768626f7572733ca5666f6f6473c490934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000100000000000000a573697a6573c490934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000000000000100000000000000a46c75666d84a7706f70756c617281a6636f756e7473c4b0934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000803f0000803f00000000000000000000000000000000a873657474696e677386a7666163746f727318aa636f6e666964656e636514a770656e616c7479cb3febb67ae8584caaa67061737365730aac6e6f6e5f6e65676174697665c3a47365656400a5666f6f6473c501a0934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c203234292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ae26b133fcb18153e0000000000000000e0cd123f0000000070c73f3e96ce4a3e0000000000000000be77603e0000000000000000000000000000000000000000000000000000000000000000000000002c7b793e000000000000000000000000a241243fb36ae53deb4fd53914c7053f00000000d8c8fe3a000000000000000018f8343e000000000000000000000000d9abea3d61e1203e6f4ffe3d7184fb3d368df83d42d9f13d1a01c23d371cb03d0000000075a9823da305fa3d47fffc3d000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a56d65616c73c50200934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c203234292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000099c0f43e0423c53dbae94739c2bea13b9b19113d000000000c971f3c0b192e3c00000000000000005daf403c0000000061f4c43a9bdb983b7c56a13bcae1c53b0a04e83bc07b953b790a893bb731863bc873733c4ea9483b8297a83bb406d43b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a6736861726573c4a0934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200aabaa2a3fabaa2a3fabaa2a3fabaa2a3f398e233f398e233fabaa2a3fabaa2a3fa76c6f79616c7479c488934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000803f0000803fa57472656e64c488934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000803f0000803fa772616e6b65727380');
INSERT INTO public.heartbeat VALUES (1, '2027-03-05 19:00:00');
INSERT INTO public.help_messages VALUES (1, 1, NULL, 'talk to a person', '2027-03-04 19:00:00');
INSERT INTO public.help_requests VALUES (1, 'web:guest', 1, 'person', 'Noor, +44 7700 900123', 2, '2027-03-04 19:00:00', NULL);
INSERT INTO public.impressions VALUES (1, 'test:noor', 'test', 1, 'eaten', 'kofta_wrap', 'Kofta Wrap', NULL, 1, 'dinner', '2027-03-04 19:00:00', NULL, NULL, NULL, false, 1, 0, false);
INSERT INTO public.impressions VALUES (2, 'web:guest', 'web', 1, 'suggestion', 'kunafa', 'Kunafa', 'popular', 1, 'dinner', '2027-03-04 19:00:00', 1, '2027-03-04 19:00:00', NULL, true, 2, 550, false);
INSERT INTO public.impressions VALUES (3, 'web:guest', 'web', 1, 'suggestion', 'rice_pudding', 'Rice Pudding', 'popular', 2, 'dinner', '2027-03-04 19:00:00', NULL, NULL, NULL, false, NULL, 0, false);
INSERT INTO public.leases VALUES ('telegram', 'worker', '2027-03-05 20:00:00');
INSERT INTO public.level_orders VALUES ('web:sari', '["certified","self_certified","muslim_friendly","pork_free","vegetarian","not_halal","unknown"]');
INSERT INTO public.link_codes VALUES ('code-digest', 2, '2027-03-05 19:00:00');
INSERT INTO public.link_failures VALUES (1, 'telegram:staff:-2', '2027-03-05 19:00:00');
INSERT INTO public.login_attempts VALUES (1, 'idris', '127.0.0.1', '2027-03-05 19:00:00');
INSERT INTO public.misses VALUES (1, 'web:guest', 1, 'not_on_menu', 'unicorn steak', '2027-03-04 19:00:00', false);
INSERT INTO public.order_steps VALUES (1, 1, 'PLACED', '2027-03-04 19:00:00', 'customer', '');
INSERT INTO public.order_steps VALUES (2, 1, 'ACCEPTED', '2027-03-04 19:00:00', 'owner', '');
INSERT INTO public.order_steps VALUES (3, 1, 'READY', '2027-03-04 19:00:00', 'owner', '');
INSERT INTO public.order_steps VALUES (4, 1, 'COMPLETED', '2027-03-04 19:00:00', 'owner', '');
INSERT INTO public.order_steps VALUES (5, 2, 'PLACED', '2027-03-04 19:00:00', 'customer', '');
INSERT INTO public.order_steps VALUES (6, 3, 'OUT_FOR_DELIVERY', '2027-03-05 19:00:00', 'customer', '');
INSERT INTO public.order_steps VALUES (7, 3, 'PLACED', '2027-03-05 19:00:00', 'Idris', 'a reason');
INSERT INTO public.order_steps VALUES (8, 3, 'ACCEPTED', '2027-03-05 19:00:00', 'Idris', 'a reason');
INSERT INTO public.order_steps VALUES (9, 3, 'READY', '2027-03-05 19:00:00', 'Idris', 'a reason');
INSERT INTO public.order_steps VALUES (10, 3, 'OUT_FOR_DELIVERY', '2027-03-05 19:00:00', 'Idris', 'a reason');
INSERT INTO public.order_steps VALUES (11, 3, 'COMPLETED', '2027-03-05 19:00:00', 'Idris', 'a reason');
INSERT INTO public.order_steps VALUES (12, 3, 'REJECTED', '2027-03-05 19:00:00', 'Idris', 'a reason');
INSERT INTO public.order_steps VALUES (13, 3, 'CANCELLED', '2027-03-05 19:00:00', 'Idris', 'a reason');
INSERT INTO public.order_steps VALUES (14, 3, 'EXPIRED', '2027-03-05 19:00:00', 'Idris', 'a reason');
INSERT INTO public.orders VALUES (1, 1, 'test:noor', 2, '{"currency":"GBP","lines":[{"dish_id":"kofta_wrap","name":"Kofta Wrap","quantity":2,"unit_price":950,"choices":[{"option_id":"onions","amount":"none"},{"option_id":"avocado","amount":"regular"}],"options":["avocado","no onions"],"note":""}],"delivery_fee":0,"tax":317,"tax_included":true}', 'GBP', 1900, 317, 0, '{"delivered":false,"name":"Noor","phone":"+44 7700 900123","address":"","location":null,"wanted_at":null,"payment":null,"note":""}', '2027-03-04 19:00:00', 'COMPLETED', '["sesame"]', true, '2027-03-04 19:15:00', false);
INSERT INTO public.orders VALUES (2, 1, 'web:guest', 2, '{"currency":"GBP","lines":[{"dish_id":"kunafa","name":"Kunafa","quantity":1,"unit_price":550,"choices":[],"options":[],"note":""}],"delivery_fee":0,"tax":92,"tax_included":true}', 'GBP', 550, 92, 0, '{"delivered":false,"name":"Noor","phone":"+44 7700 900123","address":"","location":null,"wanted_at":null,"payment":null,"note":""}', '2027-03-04 19:00:00', 'PLACED', '[]', false, NULL, false);
INSERT INTO public.orders VALUES (3, 2, 'web:sari', 6, '{"currency":"IDR","lines":[{"dish_id":"satay","name":"Satay","quantity":3,"unit_price":27000,"choices":[{"option_id":"rice","amount":"regular"},{"option_id":"sambal","amount":"extra"},{"option_id":"soy","amount":"light"},{"option_id":"onions","amount":"none"}],"options":["extra sambal"],"note":"well done"}],"delivery_fee":8000,"tax":10235,"tax_included":false}', 'IDR', 99235, 10235, 8000, '{"delivered":true,"name":"Sari","phone":"+62 812 3456 7890","address":"Jalan Kebon Sirih 12","location":[-6.2,106.8],"wanted_at":"2027-03-05T20:00:00Z","payment":"card","note":"ring twice"}', '2027-03-05 19:00:00', 'OUT_FOR_DELIVERY', '["kiwi","peanuts"]', true, '2027-03-05 20:00:00', true);
INSERT INTO public.outbox VALUES (18, 'web', 'web:sari', 0);
INSERT INTO public.outbox VALUES (19, 'telegram', 'telegram:staff:-1', 0);
INSERT INTO public.palates VALUES ('test:noor', 1, '2027-03-04 19:00:00', '{"ordered":{"dinner":{"kofta_wrap":1}},"recent":[["kofta_wrap","dinner",740044]],"thumbs":{},"stated_tastes":[],"graph_misses":0}');
INSERT INTO public.palates VALUES ('web:guest', 1, '2027-03-04 19:00:00', '{"ordered":{"dinner":{"kunafa":1}},"recent":[["kunafa","dinner",740044]],"thumbs":{"kunafa":1},"stated_tastes":[],"graph_misses":0}');
INSERT INTO public.palates VALUES ('web:sari', 2, '2027-03-05 19:00:00', '{"ordered":{"breakfast":{"satay":1},"lunch":{"satay":2},"dinner":{"satay":3},"snack":{"satay":4}},"recent":[["satay","dinner",740000]],"thumbs":{"satay":-1},"stated_tastes":["sweet","umami"],"graph_misses":2}');
INSERT INTO public.pending_erasures VALUES ('web:sari');
INSERT INTO public.photos VALUES ('satay', '\xffd8ffe000104a46494600010100000100010000ffdb004300080606070605080707070909080a0c140d0c0b0b0c1912130f141d1a1f1e1d1a1c1c20242e2720222c231c1c2837292c30313434341f27393d38323c2e333432ffc0000b080001000101011100ffc40014000100000000000000000000000000000008ffc40014100100000000000000000000000000000000ffda0008010100003f003fbfffd9');
INSERT INTO public.place_visits VALUES ('test:noor', 'restaurant/1', 1, NULL);
INSERT INTO public.places VALUES ('ef61c24d109ab9b1', 'guide.csv', 5153, 51.53, -0.1, 'self_certified', 'fig tree', '{"id":"ef61c24d109ab9b1","name":"Fig Tree","location":[51.53,-0.1],"evidence":{"standing":"self_certified","certifier":"","certificate":"","expires":null,"slaughter":"","stunned":null,"pork_on_premises":null,"alcohol_on_premises":null,"shared_fryers":null,"source":"guide.csv, imported 2027-03-04","checked":null},"cuisine":"","address":"","hours":"","restaurant_id":null}');
INSERT INTO public.places VALUES ('sabang', 'guide.csv', -620, -6.2, 106.8, 'certified', 'warung sabang', '{"id":"sabang","name":"Warung Sabang","location":[-6.2,106.8],"evidence":{"standing":"certified","certifier":"MUI","certificate":"ID-4417","expires":"2028-01-31","slaughter":"hand","stunned":false,"pork_on_premises":false,"alcohol_on_premises":true,"shared_fryers":true,"source":"certificate on the wall","checked":"2027-02-01"},"cuisine":"Indonesian","address":"Jalan Sabang 4","hours":"24/7","restaurant_id":2}');
INSERT INTO public.restaurants VALUES (1, 'Dar Zaytoun', '4d18503e5d853d85', 'fa0fa53cf043f7fc', '{"timezone":"Europe/London","hours":"Mo-Su 11:00-23:00","country":"GB","preparation_minutes":20,"advance_days":0,"answer_minutes":30,"paused":false,"pickup":true,"delivery":{"fee":250,"minimum":1000,"radius_km":3.0,"postcodes":["E1"]},"tax":{"percent":"20","included":true},"payments":["cash","card"],"cuisine":"","address":"","phone":"","location":[51.5,-0.1]}', '{"currency":"GBP","dishes":[{"id":"chicken_tagine","name":"Chicken Tagine","price":1100,"aliases":[],"ingredients":["chicken","olives","lemon"],"allergens":[],"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":[],"meals":["lunch","dinner"],"tastes":[0.08333333333333333,0.3333333333333333,0.16666666666666666,0.08333333333333333,0.3333333333333333,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"lamb_tagine","name":"Lamb Tagine","price":1300,"aliases":[],"ingredients":["lamb","prunes","almonds"],"allergens":["tree_nuts"],"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":[],"meals":["lunch","dinner"],"tastes":[0.2727272727272727,0.2727272727272727,0.09090909090909091,0.0,0.36363636363636365,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"kofta_wrap","name":"Kofta Wrap","price":800,"aliases":[],"ingredients":["beef","flatbread","onion","tomato"],"allergens":["gluten"],"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":["extras"],"meals":["lunch","dinner"],"tastes":[0.1,0.4,0.1,0.0,0.4,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"grilled_sea_bass","name":"Grilled Sea Bass","price":1450,"aliases":[],"ingredients":["sea bass","lemon","olive oil"],"allergens":["fish"],"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":["side"],"meals":["lunch","dinner"],"tastes":[0.0,0.36363636363636365,0.18181818181818182,0.0,0.45454545454545453,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"daily_stew","name":"Daily Stew","price":950,"aliases":[],"ingredients":[],"allergens":null,"may_contain":[],"category":"Mains","description":"","available":true,"option_groups":[],"meals":[],"tastes":null,"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"lentil_soup","name":"Lentil Soup","price":450,"aliases":[],"ingredients":["lentils","carrot","cumin"],"allergens":[],"may_contain":[],"category":"Starters","description":"","available":true,"option_groups":[],"meals":["lunch","dinner"],"tastes":[0.1,0.4,0.1,0.1,0.3,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"baba_ghanoush","name":"Baba Ghanoush","price":500,"aliases":[],"ingredients":["aubergine","tahini","lemon"],"allergens":["sesame"],"may_contain":[],"category":"Starters","description":"","available":true,"option_groups":[],"meals":["lunch","dinner"],"tastes":[0.08333333333333333,0.25,0.25,0.16666666666666666,0.16666666666666666,0.08333333333333333],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"shakshuka","name":"Shakshuka","price":700,"aliases":[],"ingredients":["eggs","tomato","peppers"],"allergens":["eggs"],"may_contain":[],"category":"Breakfast","description":"","available":true,"option_groups":[],"meals":["breakfast"],"tastes":[0.18181818181818182,0.2727272727272727,0.18181818181818182,0.0,0.36363636363636365,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"kunafa","name":"Kunafa","price":550,"aliases":[],"ingredients":["pastry","cheese","syrup","pistachios"],"allergens":["tree_nuts","gluten","milk"],"may_contain":[],"category":"Desserts","description":"","available":true,"option_groups":[],"meals":["dinner","snack"],"tastes":[0.8,0.1,0.0,0.0,0.1,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"rice_pudding","name":"Rice Pudding","price":400,"aliases":[],"ingredients":["rice","milk","sugar"],"allergens":["milk"],"may_contain":[],"category":"Desserts","description":"","available":true,"option_groups":[],"meals":["dinner","snack"],"tastes":[0.9,0.0,0.0,0.0,0.1,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"lemonade","name":"Lemonade","price":300,"aliases":[],"ingredients":["lemon","sugar","water"],"allergens":[],"may_contain":[],"category":"Drinks","description":"","available":true,"option_groups":["size"],"meals":[],"tastes":[0.5,0.0,0.5,0.0,0.0,0.0],"tastes_estimated":false,"nutrition":{},"photo":""},{"id":"turkish_coffee","name":"Turkish Coffee","price":250,"aliases":[],"ingredients":["coffee","water"],"allergens":[],"may_contain":[],"category":"Drinks","description":"","available":true,"option_groups":[],"meals":[],"tastes":[0.1,0.0,0.1,0.6,0.0,0.2],"tastes_estimated":false,"nutrition":{},"photo":""}],"option_groups":[{"id":"extras","name":"extras","options":[{"id":"onions","name":"onions","price":0,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]},{"id":"harissa","name":"harissa","price":0,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]},{"id":"avocado","name":"avocado","price":150,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]}],"multi":true,"required":false},{"id":"side","name":"side","options":[{"id":"couscous","name":"couscous","price":0,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]},{"id":"salad","name":"salad","price":50,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]}],"multi":false,"required":true},{"id":"size","name":"size","options":[{"id":"small","name":"small","price":0,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]},{"id":"large","name":"large","price":100,"aliases":[],"ingredients":[],"allergens":[],"may_contain":[]}],"multi":false,"required":false}],"halal":{"standing":"certified","certifier":"Example Board","certificate":"EX-1","expires":"2099-01-01","slaughter":"","stunned":false,"pork_on_premises":null,"alcohol_on_premises":null,"shared_fryers":null,"source":"","checked":null}}');
INSERT INTO public.restaurants VALUES (2, 'Warung Sabang', 'a7f9bfa940b2c0c9', '25e3d18924217021', '{"timezone":"Asia/Jakarta","hours":"Mo-Su 10:00-22:00","country":"ID","preparation_minutes":35,"advance_days":2,"answer_minutes":15,"paused":true,"pickup":false,"delivery":{"fee":8000,"minimum":50000,"radius_km":4.5,"postcodes":["10110"]},"tax":{"percent":"11.5","included":false},"payments":["card","cash"],"cuisine":"Indonesian","address":"Jalan Sabang 4","phone":"+62 21 5550 100","location":[-6.2,106.8]}', '{"currency":"IDR","dishes":[{"id":"satay","name":"Satay","price":25000,"aliases":["sate"],"ingredients":["chicken","peanuts"],"allergens":["peanuts"],"may_contain":["sesame"],"category":"Grill","description":"Ten skewers — سَاتاي","available":false,"option_groups":["sauce"],"meals":["breakfast","lunch","dinner","snack"],"tastes":[0.25,0.3,0.1,0.02,0.28,0.05],"tastes_estimated":true,"nutrition":{"protein_g":31.5,"fat_g":18.0,"saturated_fat_g":4.5,"carbohydrate_g":9.0,"cholesterol_mg":95.0,"sodium_mg":640.0},"photo":"satay"}],"option_groups":[{"id":"sauce","name":"Sauce","options":[{"id":"sambal","name":"sambal","price":2000,"aliases":["chilli paste"],"ingredients":["chilli","shrimp paste"],"allergens":["crustaceans"],"may_contain":["fish"]}],"multi":true,"required":true}],"halal":{"standing":"certified","certifier":"MUI","certificate":"ID-4417","expires":"2028-01-31","slaughter":"hand","stunned":false,"pork_on_premises":false,"alcohol_on_premises":true,"shared_fryers":true,"source":"certificate on the wall","checked":"2027-02-01"}}');
INSERT INTO public.restaurants VALUES (3, 'Bait Salmiya', '38a435c9caf74bb9', 'e2b6095601dad998', '{"timezone":"UTC","hours":"24/7","country":"","preparation_minutes":20,"advance_days":0,"answer_minutes":30,"paused":false,"pickup":true,"delivery":null,"tax":{"percent":"0","included":true},"payments":["cash","card"],"cuisine":"","address":"","phone":"","location":null}', '{"currency":"KWD","dishes":[{"id":"machboos","name":"Machboos","price":2750,"aliases":[],"ingredients":[],"allergens":null,"may_contain":[],"category":"","description":"","available":true,"option_groups":[],"meals":[],"tastes":null,"tastes_estimated":false,"nutrition":{},"photo":""}],"option_groups":[],"halal":{"standing":"unknown","certifier":"","certificate":"","expires":null,"slaughter":"","stunned":null,"pork_on_premises":null,"alcohol_on_premises":null,"shared_fryers":null,"source":"","checked":null}}');
INSERT INTO public.secrets VALUES ('history', 'fixture value of history');
INSERT INTO public.secrets VALUES ('web identities', 'fixture value of web identities');
INSERT INTO public.secrets VALUES ('telegram_webhook', 'fixture value of telegram_webhook');
INSERT INTO public.sessions VALUES ('session-digest', 1, '2027-03-05 20:00:00');
INSERT INTO public.staff_chats VALUES ('telegram:staff:-1', 2, 'Kitchen', '2027-03-05 19:00:00');
INSERT INTO public.staff_notices VALUES (19, 'web:sari');
INSERT INTO public.stock VALUES (1, 'kunafa', 8);
INSERT INTO public.tallies VALUES (1, 2, '{"dinner":{"kofta_wrap":1,"kunafa":1}}');
INSERT INTO public.tallies VALUES (2, 1, '{"breakfast":{"satay":1},"lunch":{"satay":2},"dinner":{"satay":3},"snack":{"satay":4}}');
SELECT pg_catalog.setval('public.accounts_id_seq', 2, false);
SELECT pg_catalog.setval('public.exchanges_id_seq', 20, false);
SELECT pg_catalog.setval('public.help_messages_id_seq', 2, false);
SELECT pg_catalog.setval('public.help_requests_id_seq', 2, false);
SELECT pg_catalog.setval('public.impressions_id_seq', 4, false);
SELECT pg_catalog.setval('public.link_failures_id_seq', 2, false);
SELECT pg_catalog.setval('public.login_attempts_id_seq', 2, false);
SELECT pg_catalog.setval('public.misses_id_seq', 2, false);
SELECT pg_catalog.setval('public.order_steps_id_seq', 15, false);
SELECT pg_catalog.setval('public.orders_number_seq', 4, false);
SELECT pg_catalog.setval('public.restaurants_id_seq', 4, false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT pk_accounts PRIMARY KEY (id);
ALTER TABLE ONLY public.areas
    ADD CONSTRAINT pk_areas PRIMARY KEY (name);
ALTER TABLE ONLY public.bot_names
    ADD CONSTRAINT pk_bot_names PRIMARY KEY (channel);
ALTER TABLE ONLY public.chases
    ADD CONSTRAINT pk_chases PRIMARY KEY (order_number);
ALTER TABLE ONLY public.choices
    ADD CONSTRAINT pk_choices PRIMARY KEY (restaurant_id, order_key, dish_id);
ALTER TABLE ONLY public.console_links
    ADD CONSTRAINT pk_console_links PRIMARY KEY (digest);
ALTER TABLE ONLY public.customers
    ADD CONSTRAINT pk_customers PRIMARY KEY (id);
ALTER TABLE ONLY public.exchanges
    ADD CONSTRAINT pk_exchanges PRIMARY KEY (id);
ALTER TABLE ONLY public.fitted_models
    ADD CONSTRAINT pk_fitted_models PRIMARY KEY (restaurant_id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT pk_heartbeat PRIMARY KEY (id);
ALTER TABLE ONLY public.help_messages
    ADD CONSTRAINT pk_help_messages PRIMARY KEY (id);
ALTER TABLE ONLY public.help_requests
    ADD CONSTRAINT pk_help_requests PRIMARY KEY (id);
ALTER TABLE ONLY public.impressions
    ADD CONSTRAINT pk_impressions PRIMARY KEY (id);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT pk_leases PRIMARY KEY (name);
ALTER TABLE ONLY public.level_orders
    ADD CONSTRAINT pk_level_orders PRIMARY KEY (customer_id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT pk_link_codes PRIMARY KEY (digest);
ALTER TABLE ONLY public.link_failures
    ADD CONSTRAINT pk_link_failures PRIMARY KEY (id);
ALTER TABLE ONLY public.login_attempts
    ADD CONSTRAINT pk_login_attempts PRIMARY KEY (id);
ALTER TABLE ONLY public.misses
    ADD CONSTRAINT pk_misses PRIMARY KEY (id);
ALTER TABLE ONLY public.order_steps
    ADD CONSTRAINT pk_order_steps PRIMARY KEY (id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT pk_orders PRIMARY KEY (number);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (exchange_id);
ALTER TABLE ONLY public.palates
    ADD CONSTRAINT pk_palates PRIMARY KEY (customer_id, restaurant_id);
ALTER TABLE ONLY public.pending_erasures
    ADD CONSTRAINT pk_pending_erasures PRIMARY KEY (customer_id);
ALTER TABLE ONLY public.photos
    ADD CONSTRAINT pk_photos PRIMARY KEY (name);
ALTER TABLE ONLY public.place_visits
    ADD CONSTRAINT pk_place_visits PRIMARY KEY (customer_id, place_id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT pk_places PRIMARY KEY (id);
ALTER TABLE ONLY public.restaurants
    ADD CONSTRAINT pk_restaurants PRIMARY KEY (id);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT pk_secrets PRIMARY KEY (name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT pk_sessions PRIMARY KEY (digest);
ALTER TABLE ONLY public.staff_chats
    ADD CONSTRAINT pk_staff_chats PRIMARY KEY (id);
ALTER TABLE ONLY public.staff_notices
    ADD CONSTRAINT pk_staff_notices PRIMARY KEY (exchange_id);
ALTER TABLE ONLY public.stock
    ADD CONSTRAINT pk_stock PRIMARY KEY (restaurant_id, dish_id);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT pk_tallies PRIMARY KEY (restaurant_id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT uq_accounts_name UNIQUE (name);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT uq_orders_customer_id_cart_version UNIQUE (customer_id, cart_version);
ALTER TABLE ONLY public.restaurants
    ADD CONSTRAINT uq_restaurants_name UNIQUE (name);
CREATE INDEX ix_choices_customer_id ON public.choices USING btree (customer_id);
CREATE INDEX ix_choices_restaurant_id_day ON public.choices USING btree (restaurant_id, day);
CREATE INDEX ix_exchanges_customer_id_id ON public.exchanges USING btree (customer_id, id);
CREATE UNIQUE INDEX ix_exchanges_customer_id_key ON public.exchanges USING btree (customer_id, key);
CREATE INDEX ix_help_messages_request_id ON public.help_messages USING btree (request_id);
CREATE INDEX ix_help_requests_customer_id ON public.help_requests USING btree (customer_id);
CREATE INDEX ix_help_requests_order_number ON public.help_requests USING btree (order_number);
CREATE INDEX ix_help_requests_restaurant_id_closed_at ON public.help_requests USING btree (restaurant_id, closed_at);
CREATE INDEX ix_impressions_customer_id_id ON public.impressions USING btree (customer_id, id);
CREATE INDEX ix_link_failures_chat_id ON public.link_failures USING btree (chat_id);
CREATE INDEX ix_login_attempts_at ON public.login_attempts USING btree (at);
CREATE INDEX ix_login_attempts_client ON public.login_attempts USING btree (client);
CREATE INDEX ix_login_attempts_name ON public.login_attempts USING btree (name);
CREATE INDEX ix_misses_customer_id ON public.misses USING btree (customer_id);
CREATE INDEX ix_order_steps_order_number ON public.order_steps USING btree (order_number);
CREATE INDEX ix_orders_restaurant_id_placed_at ON public.orders USING btree (restaurant_id, placed_at);
CREATE INDEX ix_orders_status_restaurant_id ON public.orders USING btree (status, restaurant_id);
CREATE INDEX ix_outbox_channel_customer_id ON public.outbox USING btree (channel, customer_id);
CREATE INDEX ix_outbox_customer_id ON public.outbox USING btree (customer_id);
CREATE INDEX ix_palates_restaurant_id_changed_at ON public.palates USING btree (restaurant_id, changed_at);
CREATE INDEX ix_place_visits_place_id ON public.place_visits USING btree (place_id);
CREATE INDEX ix_places_band_longitude ON public.places USING btree (band, longitude);
CREATE INDEX ix_places_directory ON public.places USING btree (directory);
CREATE INDEX ix_staff_notices_customer_id ON public.staff_notices USING btree (customer_id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT fk_accounts_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
ALTER TABLE ONLY public.chases
    ADD CONSTRAINT fk_chases_order_number FOREIGN KEY (order_number) REFERENCES public.orders(number);
ALTER TABLE ONLY public.choices
    ADD CONSTRAINT fk_choices_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
ALTER TABLE ONLY public.fitted_models
    ADD CONSTRAINT fk_fitted_models_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
ALTER TABLE ONLY public.help_messages
    ADD CONSTRAINT fk_help_messages_request_id FOREIGN KEY (request_id) REFERENCES public.help_requests(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.help_requests
    ADD CONSTRAINT fk_help_requests_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT fk_link_codes_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
ALTER TABLE ONLY public.order_steps
    ADD CONSTRAINT fk_order_steps_order_number FOREIGN KEY (order_number) REFERENCES public.orders(number);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT fk_orders_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_exchange_id FOREIGN KEY (exchange_id) REFERENCES public.exchanges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.palates
    ADD CONSTRAINT fk_palates_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT fk_sessions_account_id FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.staff_chats
    ADD CONSTRAINT fk_staff_chats_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
ALTER TABLE ONLY public.staff_notices
    ADD CONSTRAINT fk_staff_notices_exchange_id FOREIGN KEY (exchange_id) REFERENCES public.exchanges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stock
    ADD CONSTRAINT fk_stock_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT fk_tallies_restaurant_id FOREIGN KEY (restaurant_id) REFERENCES public.restaurants(id);
