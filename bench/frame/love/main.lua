-- The sprite field in LÖVE. sprite_field.cpp gives the arguments and the orders.

local function load_image(path)
    local file = assert(io.open(path, "rb"))
    return love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), path))
end

local function load_frames(path)
    local frames = {}
    for line in io.lines(path) do
        local numbers = {}
        for word in line:gmatch("%S+") do numbers[#numbers + 1] = tonumber(word) end
        frames[#frames + 1] = numbers
    end
    return frames
end

function love.run()
    local folder, left = unpack(love.arg.parseGameArguments(arg))
    love.window.setMode(600, 700, { x = tonumber(left), y = 0, vsync = 0, stencil = false })
    local sky = load_image(folder .. "/sky.png")
    local frames = load_frames(folder .. "/frames.txt")
    local batch = love.graphics.newSpriteBatch(load_image(folder .. "/sprite.png"), #frames[1] / 2, "stream")

    local function draw(frame)
        love.graphics.setBlendMode("replace")
        love.graphics.draw(sky, 0, frame[1] - sky:getHeight())
        love.graphics.draw(sky, 0, frame[1])
        love.graphics.setBlendMode("alpha")
        batch:clear()
        for i = 2, #frame, 2 do batch:add(frame[i], frame[i + 1]) end
        love.graphics.draw(batch)
    end

    local function save(picture)
        local file = assert(io.open(folder .. "/picture.png", "wb"))
        file:write(picture:encode("png"):getString())
        file:close()
    end

    for order in io.lines() do
        if order == "save" then
            draw(frames[1])
            love.graphics.captureScreenshot(save)
            love.graphics.present()
        else
            for _, frame in ipairs(frames) do
                draw(frame)
                love.graphics.present()
            end
        end
        print("done")
        io.flush()
    end
    return function() return 0 end
end
